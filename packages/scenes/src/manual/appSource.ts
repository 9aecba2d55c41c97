import type { PickSelection } from 'react-three-pickable'
import { BACKGROUND } from '../palette.ts'
import { inlineImports, readSource } from './inlineImports.ts'
import { jsxAttributes } from './jsxAttributes.ts'

type Triple = [number, number, number]

/** What goes round a scene, in its story and in the source that is shown for it. */
export interface Staging {
  camera: { position: Triple; fov?: number; zoom?: number }
  target?: Triple
  orthographic?: boolean
  flat?: boolean
  shadows?: 'percentage'
  /** `'demand'` by default. */
  frameloop?: 'always' | 'demand'
  defaultSelection?: PickSelection
}

const WHOLE_WINDOW = { position: 'fixed', inset: 0 }

const APP_IMPORTS = `import { OrbitControls } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { PickingProvider } from 'react-three-pickable'
`

/** The example of this name as a whole app in one file. */
export async function appSource(name: string, staging: Staging, props: object): Promise<string> {
  const { target, defaultSelection, ...canvas } = staging
  const path = `examples/${name}.tsx`
  const app = `
export default function App() {
  return (
    <PickingProvider${jsxAttributes({ defaultSelection })}>
      <Canvas${jsxAttributes({ ...canvas, style: { ...WHOLE_WINDOW, background: BACKGROUND } })}>
        <hemisphereLight args={['white', '#1e293b', 1.2]} />
        <directionalLight position={[3, 8, 6]} intensity={2.2}${canvas.shadows ? ' castShadow' : ''} />
        <OrbitControls${jsxAttributes({ makeDefault: true, target })} />
        <${name}${jsxAttributes(props)} />
      </Canvas>
    </PickingProvider>
  )
}
`
  return inlineImports(path, APP_IMPORTS + (await readSource(path)) + app)
}

/** The same for an example that has its own provider and Canvas. */
export async function pageSource(name: string, props: object): Promise<string> {
  const path = `examples/${name}.tsx`
  const app = `
export default function App() {
  return (
    <div${jsxAttributes({ style: { ...WHOLE_WINDOW, overflow: 'auto' } })}>
      <${name}${jsxAttributes(props)} />
    </div>
  )
}
`
  return inlineImports(path, (await readSource(path)) + app)
}
