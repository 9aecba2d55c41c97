import type { UrdfMissingFile } from 'react-three-pickable/urdf'
import type { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { faultOf, listOf } from '../messages.ts'
import type { Decoders } from './Decoders.ts'
import { brokenImages, gltfFaults } from './inspectGltf.ts'
import { mendTransforms } from './mendTransforms.ts'
import { fileNameOf } from './paths.ts'
import type { Robot } from './Thing.ts'

/** One load of a robot's meshes: its decoders, and what has gone wrong. */
export class RobotMeshLoading {
  private readonly robot: Robot
  /** Paths that none of its files answers. */
  readonly absent: Set<string> = new Set()
  /** File names by the reason. */
  private readonly unreadable = new Map<string, string[]>()
  private readonly faults = new Set<string>()
  private decoders: Promise<Decoders> | undefined

  constructor(robot: Robot) {
    this.robot = robot
  }

  readonly extendGltfLoader = async (loader: GLTFLoader): Promise<void> => {
    this.decoders ??= import('./Decoders.ts').then((module) => new module.Decoders())
    ;(await this.decoders).addTo(loader)
    loader.register((parser) => ({
      name: 'editor_checks',
      beforeRoot: async () => {
        for (const fault of mendTransforms(parser.json)) this.faults.add(fault)
      },
      afterRoot: async () => {
        for (const fault of await gltfFaults(parser)) this.faults.add(fault)
        for (const image of await brokenImages(parser)) this.faults.add(`It lacks ${image}, which cannot be decoded.`)
      },
    }))
  }

  readonly onMissing = ({ path, reason }: UrdfMissingFile): void => {
    const [name, cause] = [fileNameOf(path), faultOf(reason)]
    if (this.robot.resolve(path)) this.unreadable.set(cause, [...(this.unreadable.get(cause) ?? []), name])
    else this.absent.add(path)
  }

  /** Sentences on the files that it has, for the person who opened it. */
  remarks(): string[] {
    const without = `${this.robot.name} is shown without`
    return [
      ...Array.from(this.unreadable, ([reason, names]) => `${without} ${listOf(names)}: ${reason}`),
      ...Array.from(this.faults, (fault) => `A glTF mesh of ${this.robot.name}: ${fault}`),
    ]
  }

  /** Ends the decoders' workers. Another mesh would start new ones. */
  release(): void {
    // A failed import has been reported with the mesh that needed it.
    this.decoders?.then((decoders) => decoders.dispose()).catch(() => {})
    this.decoders = undefined
  }
}
