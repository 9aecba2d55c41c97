import { Vector2 } from 'three'
import type { Scene } from 'three'
import { keepingRendererState } from '../gl/rendererState.ts'
import { isEmptyRect } from '../rect.ts'
import { frameOf } from '../view.ts'
import type { SceneLayer, View } from '../view.ts'
import { watchScene } from '../watchScene.ts'
import type { SceneWatch } from '../watchScene.ts'
import { FrameTarget } from './blit.ts'
import { isOverlay } from './Effect.ts'
import type { Effect, OverlayEffect, Shot } from './Effect.ts'
import { Quad } from './Quad.ts'
import { writesTo } from './writes.ts'

interface Link {
  effect: Effect
  order: number
  /** Breaks ties in `order`. */
  serial: number
  size: string
  usable: boolean
  reported: boolean
}

export interface EffectHandle {
  setOrder(order: number): void
  remove(): void
}

function nameOf(effect: Effect): string {
  return effect.name ?? (effect.constructor === Object ? 'unnamed' : (effect.constructor?.name ?? 'unnamed'))
}

/** The effects of one view. They run after the host's own render and never take it over. */
export class EffectChain {
  readonly view: View
  readonly quad: Quad = new Quad()
  private links: Link[] = []
  private added = 0
  private targets: FrameTarget[] = []
  private readonly watches = new Map<Scene, SceneWatch>()
  /** Scenes that have gone to a render target in this frame, but not to the screen. */
  private readonly offScreen = new Set<Scene>()
  private readonly onScreen = new Set<Scene>()

  constructor(view: View) {
    this.view = view
  }

  add(effect: Effect, order: number = 0): EffectHandle {
    if (typeof effect?.apply !== 'function' || typeof effect === 'function') {
      throw new TypeError('An effect is an object with an apply(renderer, source, destination) method.')
    }
    const link: Link = { effect, order, serial: this.added++, size: '', usable: false, reported: false }
    if (this.links.length === 0) this.view.renderer.domElement.addEventListener('webglcontextlost', this.free)
    link.usable = this.attempt(link, () => effect.initialize?.(this.view.renderer))
    const setOrder = (next: number): void => {
      link.order = next
      this.links = this.links.toSorted((a, b) => a.order - b.order || a.serial - b.serial)
    }
    this.links.push(link)
    setOrder(order)
    this.beginFrame()
    return { setOrder, remove: () => this.remove(link) }
  }

  /** Call before the host renders a frame. */
  beginFrame(): void {
    this.offScreen.clear()
    this.onScreen.clear()
    const scenes = this.links.length === 0 ? [] : this.view.layers().map(({ scene }) => scene)
    for (const [scene, watch] of this.watches) {
      if (scenes.includes(scene)) watch.renew()
      else if (this.watches.delete(scene)) watch.stop()
    }
    for (const scene of scenes) {
      if (this.watches.has(scene)) continue
      const watch = watchScene(scene, ({ renderer, camera, onScreen, depthOnScreen }) => {
        if (renderer !== this.view.renderer) return
        ;(onScreen ? this.onScreen : this.offScreen).add(scene)
        if (onScreen) this.run({ scene, camera }, depthOnScreen)
      })
      this.watches.set(scene, watch)
    }
  }

  /** Call once the host's frame is on the canvas. This is when the effects run under a composer. */
  endFrame(): void {
    if (this.offScreen.size === 0) return
    for (const layer of this.view.layers()) {
      if (this.offScreen.has(layer.scene) && !this.onScreen.has(layer.scene)) this.run(layer, false)
    }
    this.offScreen.clear()
  }

  private remove(link: Link): void {
    if (!this.links.includes(link)) return
    this.links = this.links.filter((other) => other !== link)
    this.attempt(link, () => link.effect.dispose?.())
    if (this.links.length > 0) return
    this.view.renderer.domElement.removeEventListener('webglcontextlost', this.free)
    this.beginFrame()
    this.free()
  }

  private readonly free = (): void => {
    for (const target of this.targets.splice(0)) target.dispose()
    this.quad.dispose()
  }

  private run(layer: SceneLayer, depthOnScreen: boolean): void {
    const { renderer } = this.view
    const shot: Shot = { layer, frame: frameOf(this.view), depthOnScreen, shared: new Map() }
    if (isEmptyRect(shot.frame.visible) || renderer.getContext().isContextLost()) return
    // A Hud is drawn over the finished image, so only outlines and the like follow it there.
    const isBase = layer.scene === this.view.layers()[0]?.scene
    const active = this.links.filter((link) => link.usable && this.isActive(link, shot, isBase))
    const filters = active.findLastIndex(({ effect }) => !isOverlay(effect)) + 1
    if (filters > 0) this.filter(active.slice(0, filters), shot)
    else if (isBase) for (const target of this.targets.splice(0)) target.dispose()
    for (const link of active.slice(filters)) {
      this.attempt(link, () => (link.effect as OverlayEffect).drawOver(renderer, null))
    }
  }

  private isActive(link: Link, shot: Shot, isBase: boolean): boolean {
    const { effect } = link
    if (!isOverlay(effect)) return isBase
    let active = false
    this.attempt(link, () => (active = effect.prepare(shot)))
    return active
  }

  private filter(links: readonly Link[], { frame }: Shot): void {
    const { renderer } = this.view
    const { x, y, width, height } = frame.viewport
    if (this.targets[0]?.width !== width || this.targets[0].height !== height) {
      const hasAlpha = renderer.getContext().getContextAttributes()?.alpha
      for (const target of this.targets) target.dispose()
      this.targets = [0, 1].map(() => new FrameTarget(width, height, this.quad, hasAlpha))
    }
    let [source, destination] = this.targets as [FrameTarget, FrameTarget]
    keepingRendererState(renderer, () => {
      renderer.setRenderTarget(source)
      renderer.setRenderTarget(null)
      // Before r184, three copies into the texture of whichever unit is active, but binds this one to the first.
      renderer.state.activeTexture(renderer.getContext().TEXTURE0)
      // The finished canvas, so tone mapping, antialiasing and alpha are exactly the host's.
      renderer.copyFramebufferToTexture(source.texture, new Vector2(x, y))
      for (const link of links) {
        const { effect } = link
        const size = `${width} ${height} ${renderer.getPixelRatio()}`
        const applied = this.attempt(link, () => {
          if (link.size !== size) effect.resize?.(width, height)
          link.size = size
          renderer.setRenderTarget(destination)
          if (writesTo(renderer, destination, () => effect.apply(renderer, source, destination))) return
          throw new Error('It left its destination unwritten. End apply() with blit(renderer, source, destination).')
        })
        if (applied) [source, destination] = [destination, source]
      }
      this.quad.copy(renderer, source.texture, null, { viewport: frame.viewport, scissor: frame.visible })
    })
  }

  /** A failing effect is skipped, and reported the first time. */
  private attempt(link: Link, work: () => void): boolean {
    try {
      work()
      return true
    } catch (error) {
      if (!link.reported) {
        console.error(`react-three-pickable: The image effect "${nameOf(link.effect)}" failed and was skipped.`, error)
      }
      link.reported = true
      return false
    }
  }
}
