import type { ReactElement } from 'react'
import { LineGeometry } from 'three/addons/lines/LineGeometry.js'
import { Line2 } from 'three/addons/lines/webgpu/Line2.js'
import { varying, vertexIndex } from 'three/tsl'
import {
  BufferGeometry,
  Line,
  Line2NodeMaterial,
  LineDashedNodeMaterial,
  PlaneGeometry,
  Points,
  PointsNodeMaterial,
  type Line2NodeMaterialParameters,
} from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { STAR } from '../marks.tsx'
import { ITEMS_ON_BACKDROP, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from '../parts.tsx'
import { ITEM_COUNT, itemColor } from './items.ts'
import { objectKind, type Phase } from './nodeKind.tsx'
import { waved } from './shapes.ts'

function useStar(parameters: Line2NodeMaterialParameters): Line2 {
  return useOnce(() => {
    const material = new Line2NodeMaterial({ color: HUES.red, ...parameters })
    return new Line2(new LineGeometry().setFromPoints(STAR), material).computeLineDistances()
  })
}

function FatLine({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.4, 0, changed ? 0.7 : 0.1]}>
      <primitive object={useStar({})} material-linewidth={changed ? 9 : 6} />
    </OnBackdrop>
  )
}

function DashedLine({ changed }: KindProps): ReactElement {
  const line = useStar({ linewidth: 7, dashed: true, dashSize: 1, gapSize: 1 })
  return (
    <OnBackdrop>
      <primitive object={line} material-dashOffset={changed ? 1.5 : 0.5} />
    </OnBackdrop>
  )
}

function WorldLine({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.4, 0, changed ? 0.7 : 0.1]}>
      <primitive object={useStar({ linewidth: 0.6, worldUnits: true })} />
    </OnBackdrop>
  )
}

function ThinLine({ changed }: KindProps): ReactElement {
  const line = useOnce(() => {
    const material = new LineDashedNodeMaterial({ color: HUES.red, gapSize: 0.6 })
    return new Line(new BufferGeometry().setFromPoints(STAR), material).computeLineDistances()
  })
  return (
    <OnBackdrop rotation-z={0.1}>
      <primitive object={line} material-dashSize={changed ? 0.4 : 1.1} />
    </OnBackdrop>
  )
}

function Segments({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop rotation={[0.4, 0, changed ? 0.7 : 0.1]}>
      <lineSegments geometry={useOnce(() => new BufferGeometry().setFromPoints(STAR))}>
        <lineBasicMaterial color={HUES.red} />
      </lineSegments>
    </OnBackdrop>
  )
}

function specks(phase: Phase): Points {
  const material = new PointsNodeMaterial({
    colorNode: varying(itemColor(vertexIndex.mod(ITEM_COUNT))),
    positionNode: waved(phase),
  })
  return new Points(new PlaneGeometry(5.1, 2.9, 19, 9).setIndex(null), material)
}

export const MARK_KINDS: Kind[] = [
  { name: 'Line2', Scene: FatLine, legend: SUBJECT_ON_BACKDROP },
  { name: 'Line2, dashed', Scene: DashedLine, legend: SUBJECT_ON_BACKDROP },
  { name: 'Line2 in world units', Scene: WorldLine, legend: SUBJECT_ON_BACKDROP },
  { name: 'LineSegments', Scene: Segments, legend: SUBJECT_ON_BACKDROP, thin: true },
  { name: 'LineDashedNodeMaterial', Scene: ThinLine, legend: SUBJECT_ON_BACKDROP, thin: true },
  objectKind('PointsNodeMaterial on Points', specks, {
    thin: true,
    legend: ITEMS_ON_BACKDROP,
    indexModulo: ITEM_COUNT,
  }),
]
