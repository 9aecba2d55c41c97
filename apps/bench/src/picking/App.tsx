import { useImperativeHandle } from 'react'
import type { ReactNode, Ref } from 'react'
import { PickingLayer, usePicker } from 'react-three-pickable'
import type { Picker } from 'react-three-pickable'

/** What a user puts round a scene. It hands out the public picker. */
export function App({ pickerRef, children }: { pickerRef: Ref<Picker>; children: ReactNode }): ReactNode {
  const picker = usePicker()
  useImperativeHandle(pickerRef, () => picker, [picker])
  return (
    <>
      <PickingLayer />
      <ambientLight />
      <directionalLight position={[1, 2, 3]} />
      {children}
    </>
  )
}
