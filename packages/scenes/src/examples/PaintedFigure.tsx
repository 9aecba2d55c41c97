import { useMemo, type ReactElement } from 'react'
import { Pickable, PickingLayer, type Hit } from 'react-three-pickable'
import { CanvasTexture, SRGBColorSpace } from 'three'
import { WavingFigure } from '../WavingFigure.tsx'

const SIZE = 512

export function PaintedFigure(): ReactElement {
  const [skin, brush] = useMemo(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE })
    const context = canvas.getContext('2d')!
    context.fillStyle = '#e2e8f0'
    context.fillRect(0, 0, SIZE, SIZE)
    return [Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace }), context]
  }, [])

  function paint({ surface }: Hit): void {
    if (!surface?.uv) return
    brush.fillStyle = '#f43f5e'
    brush.beginPath()
    brush.arc(surface.uv.x * SIZE, (1 - surface.uv.y) * SIZE, 9, 0, 2 * Math.PI)
    brush.fill()
    skin.needsUpdate = true
  }

  return (
    <>
      <PickingLayer hover surface radius={0} />
      <Pickable id="figure" selectable={false} onHoverMove={paint} onPick={({ hit }) => paint(hit)}>
        <WavingFigure map={skin} />
      </Pickable>
    </>
  )
}
