import { useMemo, useState, type ReactElement } from 'react'
import { PickingLayer, type PickingLayerProps } from 'react-three-pickable'
import { CanvasTexture } from 'three'

function ringMask(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 })
  const context = Object.assign(canvas.getContext('2d')!, { strokeStyle: 'white', lineWidth: 80 })
  context.arc(256, 256, 200, 0, 2 * Math.PI)
  context.stroke()
  return new CanvasTexture(canvas)
}

/** A square whose texture cuts away all but a ring. It has only fiber's own handlers, and is in no Pickable. */
export function CutOutRing(props: PickingLayerProps): ReactElement {
  const mask = useMemo(() => ringMask(), [])
  const [isOver, setIsOver] = useState(false)
  return (
    <>
      <PickingLayer {...props} />
      <mesh name="ring" onPointerOver={() => setIsOver(true)} onPointerOut={() => setIsOver(false)}>
        <planeGeometry args={[4, 4]} />
        <meshBasicMaterial color={isOver ? '#ffa62b' : '#38bdf8'} alphaMap={mask} alphaTest={0.5} />
      </mesh>
    </>
  )
}
