import { useImperativeHandle } from 'react'
import type { ReactNode, Ref } from 'react'
import { usePicker } from 'react-three-pickable'
import type { Picker } from 'react-three-pickable'

/** Hands the view's picker out of the Canvas. */
export function PickerOf({ ref }: { ref: Ref<Picker> }): ReactNode {
  const picker = usePicker()
  useImperativeHandle(ref, () => picker, [picker])
  return null
}
