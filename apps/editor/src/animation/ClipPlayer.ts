import { AnimationMixer, type AnimationAction, type AnimationClip, type Object3D } from 'three'

/** Poses a model by a clip, until it is stopped. */
export class ClipPlayer {
  private readonly mixer: AnimationMixer
  private readonly action: AnimationAction
  private readonly skins: Object3D[]

  /** What the model's nodes, bones and morph targets hold now is what `stop` gives back. */
  constructor(root: Object3D, clip: AnimationClip) {
    this.mixer = new AnimationMixer(root)
    this.action = this.mixer.clipAction(clip).play()
    // three culls a skin by where it first stood.
    this.skins = root.getObjectsByProperty('isSkinnedMesh', true).filter(({ frustumCulled }) => frustumCulled)
    for (const skin of this.skins) skin.frustumCulled = false
  }

  show(time: number): void {
    this.action.time = time
    this.mixer.update(0)
  }

  stop(): void {
    this.mixer.stopAllAction()
    for (const skin of this.skins) skin.frustumCulled = true
  }
}
