import { Group, LOD } from 'three'
import type { Camera } from 'three'

/**
 * Shows its contents to one camera, and so keeps them out of mirrors, contact shadows and minimaps. It is an LOD because
 * every renderer tells those of its camera before it lists their children, with no hook in the scene or layer to reserve.
 */
export class OneCameraGroup extends LOD {
  readonly contents: Group = new Group()
  cameraOf: () => Camera | null = () => null

  constructor() {
    super()
    this.add(this.contents)
  }

  override update(camera: Camera): void {
    this.contents.visible = camera === this.cameraOf()
  }
}
