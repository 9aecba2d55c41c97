import type { RootStore } from '@react-three/fiber'
import type { Camera, OrthographicCamera, PerspectiveCamera, WebGLRenderer } from 'three'
import type { LayerInput } from '../../core/input/LayerInput.ts'
import type { PointerOptions } from '../../core/input/options.ts'
import type { RayHandles } from '../../core/input/RayHandles.ts'
import type { Rect } from '../../core/rect.ts'
import type { SceneLayer, View } from '../../core/view.ts'
import { Overlays } from './Overlays.ts'
import { enclosingRoot, mapsOwnPointer, trackedElementOf } from './roots.ts'

/** Views may share one camera, which drei refits before it draws each. This is the camera as this view has it. */
function fittedTo(camera: Camera & { manual?: boolean }, { width, height }: Rect): Camera {
  const { isOrthographicCamera, left, right, top, bottom } = camera as OrthographicCamera
  const fits = isOrthographicCamera
    ? camera.manual || (right - left === width && top - bottom === height)
    : !(Math.abs((camera as PerspectiveCamera).aspect - width / height) > 1e-9)
  if (fits) return camera
  camera.updateWorldMatrix(true, false)
  const fitted = new (camera.constructor as new () => Camera)().copy(camera, false) as PerspectiveCamera
  // Each kind of camera reads only its own fields.
  Object.assign(fitted, {
    left: -width / 2,
    right: width / 2,
    top: height / 2,
    bottom: -height / 2,
    aspect: width / height,
    matrixWorldAutoUpdate: false,
    // So that a drag knows it for the same camera.
    uuid: camera.uuid,
  })
  fitted.updateProjectionMatrix()
  return fitted
}

/** A Canvas or a drei `<View>`. */
export class FiberView implements View {
  readonly root: RootStore
  readonly overlays: Overlays
  /** Those of its picking layer, for the test pointer. */
  layerOptions?: PointerOptions
  /** The rules of its picking layer, for other pointers to drive. Missing while it has none. */
  input?: LayerInput
  /** Those of its gizmos. */
  readonly handles: Set<RayHandles> = new Set()
  private users = 0

  constructor(root: RootStore) {
    this.root = root
    this.overlays = new Overlays(root)
  }

  get renderer(): WebGLRenderer {
    return this.root.getState().gl
  }

  layers(): SceneLayer[] {
    const { scene, camera } = this.root.getState()
    const rect = this.rect()
    return [{ scene, camera: rect ? fittedTo(camera, rect) : camera }, ...this.overlays.layers()]
  }

  rect(): Rect | null {
    const tracked = trackedElementOf(this.root.getState())?.getBoundingClientRect()
    if (!tracked) return null
    const canvas = this.renderer.domElement.getBoundingClientRect()
    return { x: tracked.x - canvas.x, y: tracked.y - canvas.y, width: tracked.width, height: tracked.height }
  }

  retain(): () => void {
    this.users++
    return () => {
      this.users--
      if (this.users === 0) this.overlays.watch(new Map())
    }
  }
}

/** The views under one picking store. */
export class FiberViews {
  private readonly byRoot = new WeakMap<RootStore, FiberView>()

  around(store: RootStore): FiberView {
    const root = enclosingRoot(store, mapsOwnPointer)
    if (!this.byRoot.has(root)) this.byRoot.set(root, new FiberView(root))
    return this.byRoot.get(root)!
  }
}
