import { useLayoutEffect, type ReactElement } from 'react'
import { color, materialReference, mix, positionLocal, uniform, userData, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial, Vector3, type Node } from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { Backdrop, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce, WITH_OTHER } from '../parts.tsx'
import { redMaterial } from './shapes.ts'

function Disc({ material }: { material: MeshBasicNodeMaterial }): ReactElement {
  return (
    <OnBackdrop>
      <mesh material={material}>
        <circleGeometry args={[1.4]} />
      </mesh>
    </OnBackdrop>
  )
}

function LiveUniform({ changed }: KindProps): ReactElement {
  const offset = useOnce(() => uniform(new Vector3()))
  useLayoutEffect(() => void offset.value.set(changed ? 2 : -2, changed ? 1 : 0, 0), [offset, changed])
  return <Disc material={useOnce(() => redMaterial({ positionNode: positionLocal.add(offset) }))} />
}

function MaterialProperty({ changed }: KindProps): ReactElement {
  const material = useOnce(() => {
    const offset = materialReference('offset', 'vec3') as unknown as Node<'vec3'>
    return Object.assign(redMaterial({ positionNode: positionLocal.add(offset) }), { offset: new Vector3() })
  })
  useLayoutEffect(() => void (material.offset = new Vector3(changed ? 2 : -2, 0, 0)), [material, changed])
  return <Disc material={material} />
}

function ReplacedNode({ changed }: KindProps): ReactElement {
  const material = useOnce(redMaterial)
  useLayoutEffect(() => {
    material.positionNode = changed ? positionLocal.add(vec3(2.5, 1, 0)) : null
    material.needsUpdate = true
  }, [material, changed])
  return <Disc material={material} />
}

/** Two meshes in one place and one material, which `read` tells apart. */
function PerObject({ changed, read }: KindProps & { read(key: string): Node<'float'> }): ReactElement {
  const material = useOnce(
    () =>
      new MeshBasicNodeMaterial({
        colorNode: mix(color(HUES.red), color(HUES.green), read('green')),
        positionNode: positionLocal.add(vec3(read('shift'), 0, 0)),
      }),
  )
  return (
    <>
      <Backdrop />
      {['subject', 'other'].map((id, green) => (
        <Named key={id} id={id}>
          <mesh material={material} userData={{ green, shift: green === Number(changed) ? -2 : 2 }}>
            <circleGeometry args={[1.4]} />
          </mesh>
        </Named>
      ))}
    </>
  )
}

const byCallback = (key: string): Node<'float'> => uniform(0).onObjectUpdate(({ object }) => object!.userData[key])
const byUserData = (key: string): Node<'float'> => userData(key, 'float') as unknown as Node<'float'>

export const UNIFORM_KINDS: Kind[] = [
  { name: 'A uniform changed in place', Scene: LiveUniform, legend: SUBJECT_ON_BACKDROP },
  { name: 'materialReference', Scene: MaterialProperty, legend: SUBJECT_ON_BACKDROP },
  { name: 'A node set later', Scene: ReplacedNode, legend: SUBJECT_ON_BACKDROP },
  { name: 'onObjectUpdate', Scene: (props) => <PerObject {...props} read={byCallback} />, legend: WITH_OTHER },
  { name: 'userData node', Scene: (props) => <PerObject {...props} read={byUserData} />, legend: WITH_OTHER },
]
