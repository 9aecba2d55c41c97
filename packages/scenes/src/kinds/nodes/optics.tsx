import type { ReactElement } from 'react'
import { color, mix, positionLocal, reflector, vec3, viewportSharedTexture } from 'three/tsl'
import {
  CircleGeometry,
  Mesh,
  MeshLambertNodeMaterial,
  MeshPhysicalNodeMaterial,
  MeshStandardNodeMaterial,
} from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { Glass, GLASS_ON_YELLOW } from '../optics.tsx'
import { Lights, Named, SUBJECT_ON_BACKDROP, useOnce } from '../parts.tsx'
import { objectKind, usePhased, type Phase } from './nodeKind.tsx'
import { redMaterial } from './shapes.ts'

function Shadowed({ changed }: KindProps): ReactElement {
  const caster = usePhased(changed, (phase) => {
    const positionNode = positionLocal.add(vec3(mix(-1.5, 1.5, phase), 0, 0))
    return new MeshStandardNodeMaterial({ colorNode: color(HUES.red), positionNode })
  })
  const receiver = useOnce(() => new MeshLambertNodeMaterial({ color: HUES.blue }))
  return (
    <>
      <Lights />
      <directionalLight position={[-2, 2, 6]} castShadow shadow-mapSize={128} />
      <Named>
        <mesh material={caster} castShadow>
          <sphereGeometry args={[1.2, 16, 12]} />
        </mesh>
      </Named>
      <Named id="backdrop" position-z={-3}>
        <mesh material={receiver} receiveShadow>
          <planeGeometry args={[8, 5.6]} />
        </mesh>
      </Named>
    </>
  )
}

function Transmission({ changed }: KindProps): ReactElement {
  const material = useOnce(
    () => new MeshPhysicalNodeMaterial({ colorNode: color(HUES.red), transmission: 1, roughness: 0, thickness: 0.3 }),
  )
  return (
    <Glass changed={changed}>
      {/* WebGPURenderer leaves out transmission where there is no light. */}
      <ambientLight intensity={0.1} />
      <primitive object={material} attach="material" />
    </Glass>
  )
}

function Filter({ changed }: KindProps): ReactElement {
  const material = useOnce(() =>
    redMaterial({ transparent: true, backdropNode: viewportSharedTexture().rgb.mul(color(HUES.red)) }),
  )
  return (
    <Glass changed={changed}>
      <primitive object={material} attach="material" />
    </Glass>
  )
}

/** Its node draws the scene again, from inside the draw. */
function mirror(phase: Phase): Mesh {
  const reflection = reflector({ resolutionScale: 0.5 })
  const material = redMaterial({
    colorNode: mix(color(HUES.red), reflection.rgb, 0.2),
    positionNode: positionLocal.add(vec3(mix(-1.2, 1.2, phase), 0, 0)),
  })
  return new Mesh(new CircleGeometry(1.8), material).add(reflection.target)
}

export const OPTICAL_KINDS: Kind[] = [
  {
    name: 'Lit node materials with shadows',
    Scene: Shadowed,
    legend: SUBJECT_ON_BACKDROP,
    canvas: { shadows: 'percentage' },
    ghostLeavesTrace: true,
  },
  { name: 'Node transmission', Scene: Transmission, legend: GLASS_ON_YELLOW },
  { name: 'backdropNode', Scene: Filter, legend: GLASS_ON_YELLOW },
  objectKind('reflector node', mirror),
]
