import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react'
import type { Object3D } from 'three'
import type { ExtendGltfLoader } from './meshFormats.ts'
import { notify } from './notify.ts'
import { readPixels } from './readPixels.ts'
import { createUrlResolver } from './resolvers.ts'
import type { UrdfResolver } from './resolvers.ts'
import type { UrdfRobot } from './robot.ts'
import { RobotVisuals } from './RobotVisuals.ts'
import type { UrdfMissingFile, UrdfProgress } from './RobotVisuals.ts'
import { shapesOf } from './shapes.ts'
import type { UrdfShapes } from './shapes.ts'
import type { UrdfMeshUpAxis } from './upAxis.ts'

export interface LoadingProps {
  /** Turns the path of a mesh or texture into a URL or a Blob. By default, paths are relative to the page. */
  resolve?: UrdfResolver
  /**
   * Which shapes of each link to draw: its `<visual>` ones, its `<collision>` ones, or both, with collisions on top.
   * @default 'visual'
   */
  shapes?: UrdfShapes
  /**
   * Which way is up in mesh files: `'z'` uses their coordinates as written, and `'file'` rotates Collada by its
   * `up_axis` and glTF from Y up. Try `'file'` if the robot's parts lie on their sides or apart.
   * @default 'z'
   */
  meshUpAxis?: UrdfMeshUpAxis
  /** Called with the loader before each glTF mesh is read, so that you can give it a Draco, meshopt or KTX2 decoder. */
  extendGltfLoader?: ExtendGltfLoader
  /** Called at the start and after each file. The robot is complete when `loaded` reaches `total`. */
  onProgress?: (progress: UrdfProgress) => void
  /** Called when a mesh or texture cannot be used. The rest still shows. By default, it warns in the console. */
  onMissing?: (file: UrdfMissingFile) => void
}

function warnOf({ path, reason }: UrdfMissingFile): void {
  console.warn(`react-three-pickable: <Urdf> left out ${path}. ${reason}`)
}

function sourcesOf({ links }: UrdfRobot, shapes: UrdfShapes, resolve: UrdfResolver | undefined): unknown[] {
  return links
    .flatMap((link) => shapesOf(link, shapes))
    .flatMap((shape) => [
      shape.geometry.type === 'mesh' ? shape.geometry.filename : undefined,
      'material' in shape ? shape.material.texture : undefined,
    ])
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
function useSources(robot: UrdfRobot, shapes: UrdfShapes, resolve: UrdfResolver | undefined): unknown[] {
  const sources = useMemo(() => sourcesOf(robot, shapes, resolve), [robot, shapes, resolve])
  const [kept, setKept] = useState(sources)
  if (kept.length === sources.length && kept.every((source, at) => source === sources[at])) return kept
  setKept(sources)
  return sources
}

/** Loads a robot's meshes into its links' groups, and disposes of them on unmount. */
export function useVisuals(robot: UrdfRobot, groups: ReadonlyMap<string, Object3D>, props: LoadingProps): void {
  const invalidate = useThree((state) => state.invalidate)
  const latest = useRef(props)
  useLayoutEffect(() => {
    latest.current = props
  })
  const { shapes = 'visual', meshUpAxis = 'z' } = props
  const sources = useSources(robot, shapes, props.resolve)
  useEffect(() => {
    const visuals = new RobotVisuals(robot, groups, {
      resolve: latest.current.resolve ?? createUrlResolver(''),
      shapes,
      meshUpAxis,
      extendGltfLoader: (loader) => latest.current.extendGltfLoader?.(loader),
      readPixels,
      onChange: () => invalidate(),
      onProgress: (progress) => notify(latest.current.onProgress, progress),
      onMissing: (file) => notify(latest.current.onMissing ?? warnOf, file),
    })
    return () => visuals.dispose()
  }, [robot, groups, sources, shapes, meshUpAxis, invalidate])
}
