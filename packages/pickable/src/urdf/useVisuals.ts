import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { Object3D } from 'three'
import { createUrlResolver } from '../core/urdf/resolvers.ts'
import type { UrdfResolver } from '../core/urdf/resolvers.ts'
import type { UrdfRobot } from '../core/urdf/robot.ts'
import { RobotVisuals } from '../core/urdf/RobotVisuals.ts'
import type { UrdfMissingFile, UrdfProgress } from '../core/urdf/RobotVisuals.ts'

export interface LoadingProps {
  /** Finds meshes and textures. By default, paths are relative to the page. */
  resolve?: UrdfResolver
  /** Called at the start and after each file. The robot is complete when `loaded` reaches `total`. */
  onProgress?: (progress: UrdfProgress) => void
  /** A mesh or texture could not be used; the rest still shows. It is a console warning by default. */
  onMissing?: (file: UrdfMissingFile) => void
}

function warnOf({ path, reason }: UrdfMissingFile): void {
  console.warn(`react-three-pickable: <Urdf> left out ${path}. ${reason}`)
}

/** A handler of the app's that throws is reported, and the other files still load. */
function notify<Detail>(handler: ((detail: Detail) => void) | undefined, detail: Detail): void {
  try {
    handler?.(detail)
  } catch (error) {
    console.error(error)
  }
}

function sourcesOf({ links }: UrdfRobot, resolve: UrdfResolver | undefined): unknown[] {
  return links
    .flatMap(({ visuals }) => visuals)
    .flatMap(({ geometry, material }) => [geometry.type === 'mesh' ? geometry.filename : undefined, material.texture])
    .map((path) => {
      try {
        return path && resolve?.(path)
      } catch {
        // It throws again on loading, where that is reported.
        return null
      }
    })
}

/** Keeps its identity while the resolver gives the same answers, so that an inline resolver reloads nothing. */
function useSources(robot: UrdfRobot, resolve: UrdfResolver | undefined): unknown[] {
  const sources = useMemo(() => sourcesOf(robot, resolve), [robot, resolve])
  const [kept, setKept] = useState(sources)
  if (kept.length === sources.length && kept.every((source, at) => source === sources[at])) return kept
  setKept(sources)
  return sources
}

/** Loads a robot's meshes into its links' groups, and disposes of them on unmount. */
export function useVisuals(robot: UrdfRobot, groups: ReadonlyMap<string, Object3D>, props: LoadingProps): void {
  const invalidate = useThree((state) => state.invalidate)
  const latest = useRef(props)
  useLayoutEffect(() => void (latest.current = props))
  const sources = useSources(robot, props.resolve)
  useEffect(() => {
    const visuals = new RobotVisuals(robot, groups, {
      resolve: latest.current.resolve ?? createUrlResolver(''),
      onChange: () => invalidate(),
      onProgress: (progress) => notify(latest.current.onProgress, progress),
      onMissing: (file) => notify(latest.current.onMissing ?? warnOf, file),
    })
    return () => visuals.dispose()
  }, [robot, groups, sources, invalidate])
}
