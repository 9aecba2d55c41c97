import type { Camera, Scene, WebGLRenderer } from 'three'

export interface SceneRender {
  renderer: WebGLRenderer
  camera: Camera
  /** The image went to the canvas, not to a render target. */
  onScreen: boolean
  /** So did its depth, which is not so when the renderer has an output buffer of its own. */
  depthOnScreen: boolean
}

export interface SceneWatch {
  /** Hooks in again if the app has replaced one of the scene's callbacks since. */
  renew(): void
  stop(): void
}

type HookName = 'onBeforeRender' | 'onAfterRender'
type Hook = ((renderer: WebGLRenderer, scene: Scene, camera: Camera, ...rest: never[]) => void) & {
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
  const renew = (): void => {
    if (current && chain().includes(current)) return
    const link = { inner: hooks[name] }
    // A fresh function each time: the app may have wrapped the last one, which then only passes calls on.
    const hook: Hook = (...args) => {
      link.inner.apply(scene, args)
      if (current === hook) listener(...args)
    }
    hooks[name] = current = Object.assign(hook, { link })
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

/** Calls back after each render of the scene. The app's own callbacks keep running, and are put back at the end. */
export function watchScene(scene: Scene, listener: (render: SceneRender) => void): SceneWatch {
  // A mirror renders the scene again from inside a render, so this is a stack.
  const begunOnScreen: boolean[] = []
  const watches = [
    hookInto(scene, 'onBeforeRender', (renderer) => begunOnScreen.push(renderer.getRenderTarget() === null)),
    hookInto(scene, 'onAfterRender', (renderer, _, camera) => {
      const onScreen = renderer.getRenderTarget() === null
      listener({ renderer, camera, onScreen, depthOnScreen: begunOnScreen.pop() === true && onScreen })
    }),
  ]
  return {
    renew: () => watches.forEach((watch) => watch.renew()),
    stop: () => watches.forEach((watch) => watch.stop()),
  }
}
