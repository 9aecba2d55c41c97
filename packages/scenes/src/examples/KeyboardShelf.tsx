import type { ReactElement } from 'react'
import { KeyboardPicking, Outline, Pickable, PickingLayer, type Item } from 'react-three-pickable'
import { Matrix4, type InstancedMesh } from 'three'

const JARS = ['Salt', 'Sugar', 'Flour', 'Rice', 'Tea']

const getJar = (index: number): Item => ({ label: JARS[index] })

function placeJars(jars: InstancedMesh): void {
  JARS.forEach((_, index) => jars.setMatrixAt(index, new Matrix4().makeTranslation(index - 2, 0, 0)))
  jars.instanceMatrix.needsUpdate = true
}

function Box({ id, position, color }: { id: string; position: [number, number, number]; color: string }): ReactElement {
  return (
    <Pickable id={id} position={position}>
      <mesh name={id}>
        <boxGeometry args={[1.2, 1, 0.6]} />
        <meshStandardMaterial color={color} />
      </mesh>
    </Pickable>
  )
}

export function KeyboardShelf(): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <KeyboardPicking aria-label="Pantry" />
      <Pickable id="Jars" indexed getItem={getJar} position-y={0.9}>
        <instancedMesh args={[undefined, undefined, JARS.length]} onUpdate={placeJars}>
          <cylinderGeometry args={[0.3, 0.3, 0.8]} />
          <meshStandardMaterial color="#5eead4" />
        </instancedMesh>
      </Pickable>
      <Pickable id="Boxes" position-y={-0.6}>
        <Box id="Apples" position={[-1.7, 0, 0]} color="#f87171" />
        <Box id="Lemons" position={[0, 0, 0]} color="#facc15" />
        <Box id="Biscuits" position={[0, 0, -1]} color="#b45309" />
        <Box id="Plums" position={[1.7, 0, 0]} color="#c084fc" />
      </Pickable>
      <Outline of="hover" color="#2563eb" width={3} hidden="show" />
      <Outline color="#ffa62b" width={5} hidden="show" />
    </>
  )
}
