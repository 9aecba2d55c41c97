import type { Camera, Scene } from 'three'
import type { AnyRenderer } from '../view.ts'

type RenderListener = (renderer: AnyRenderer, camera: Camera) => void

export interface SceneWatch {
  /** Hooks in again if the app has replaced one of the scene's callbacks since, and says whether it had. */
  renew(): boolean
  stop(): void
}

type HookName = 'onBeforeRender' | 'onAfterRender'
type Hook = ((renderer: AnyRenderer, scene: Scene, camera: Camera, ...rest: never[]) => void) & {
  /** Lets a hook be taken out from under the ones that were added after it. */
  link?: { inner: Hook }
}

function hookInto(scene: Scene, name: HookName, listener: Hook): SceneWatch {
  const hooks = scene as unknown as Record<HookName, Hook>
  const chain = (): Hook[] => {
    const found = [hooks[name]]
    for (let link = found[0]!.link; link; link = link.inner.link) found.push(link.inner)
    return found
  }
  let current: Hook | null = null
  const renew = (): boolean => {
    if (current && chain().includes(current)) return false
    const link = { inner: hooks[name] }
    // A fresh function each time: the app may have wrapped the last one, which then only passes calls on.
    const hook: Hook = (...args) => {
      link.inner.apply(scene, args)
      if (current === hook) listener(...args)
    }
    hooks[name] = current = Object.assign(hook, { link })
    return true
  }
  renew()
  return {
    renew,
    stop() {
      if (!current) return
      const { inner } = current.link!
      const outer = chain().find((hook) => hook.link?.inner === current)
      if (outer) outer.link!.inner = inner
      else if (hooks[name] === current) {
        if (inner === Object.getPrototypeOf(scene)[name]) delete (hooks as Partial<typeof hooks>)[name]
        else hooks[name] = inner
      }
      current = null
    },
  }
}

/** Calls back round each render of the scene. The app's own callbacks keep running, and are put back at the end. */
export function watchScene(scene: Scene, listeners: Partial<Record<HookName, RenderListener>>): SceneWatch {
  const watches = Object.entries(listeners).map(([name, listener]) =>
    hookInto(scene, name as HookName, (renderer, _, camera) => listener(renderer, camera)),
  )
  return {
    renew: () => watches.map((watch) => watch.renew()).includes(true),
    stop: () => watches.forEach((watch) => watch.stop()),
  }
}
