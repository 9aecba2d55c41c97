import { useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useReducer, useRef } from 'react'
import type { Object3D } from 'three'
import type { ExtendGltfLoader } from './meshFormats.ts'
import { notify } from './notify.ts'
import { readPixels } from './readPixels.ts'
import { createUrlResolver } from './resolvers.ts'
import type { UrdfResolver } from './resolvers.ts'
import type { UrdfRobot } from './robot.ts'
import { RobotVisuals } from './RobotVisuals.ts'
import type { UrdfMissingFile, UrdfProgress } from './RobotVisuals.ts'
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

/** What a resolver has given for each file that one load asked for, those that its meshes name included. */
interface Answers {
  resolve: UrdfResolver | undefined
  byPath: Map<string, ReturnType<UrdfResolver>>
}

function givesSameFiles(resolve: UrdfResolver = createUrlResolver(''), { byPath }: Answers): boolean {
  return [...byPath].every(([path, source]) => {
    try {
      return (resolve(path) ?? null) === source
    } catch {
      return source === null
    }
  })
}

/** Loads a robot's meshes into its links' groups, and disposes of them on unmount. */
export function useVisuals(robot: UrdfRobot, groups: ReadonlyMap<string, Object3D>, props: LoadingProps): void {
  const invalidate = useThree((state) => state.invalidate)
  const latest = useRef(props)
  useLayoutEffect(() => {
    latest.current = props
  })
  const { resolve, shapes = 'visual', meshUpAxis = 'z' } = props
  const answers = useRef<Answers>(null)
  const [reloads, reload] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const byPath: Answers['byPath'] = new Map()
    answers.current = { resolve: latest.current.resolve, byPath }
    const visuals = new RobotVisuals(robot, groups, {
      resolve(path) {
        // This stays if the resolver throws.
        byPath.set(path, null)
        byPath.set(path, (latest.current.resolve ?? createUrlResolver(''))(path) ?? null)
        return byPath.get(path)
      },
      shapes,
      meshUpAxis,
      extendGltfLoader: (loader) => latest.current.extendGltfLoader?.(loader),
      readPixels,
      onChange: () => invalidate(),
      onProgress: (progress) => notify(latest.current.onProgress, progress),
      onMissing: (file) => notify(latest.current.onMissing ?? warnOf, file),
    })
    return () => visuals.dispose()
  }, [robot, groups, reloads, shapes, meshUpAxis, invalidate])
  // By its answers, so that an inline resolver reloads nothing.
  useEffect(() => {
    if (resolve !== answers.current!.resolve && !givesSameFiles(resolve, answers.current!)) reload()
  }, [resolve])
}
