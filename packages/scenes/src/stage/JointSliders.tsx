import type { ReactElement } from 'react'
import { useJointValue, usePickingStore } from 'react-three-pickable'
import { MathUtils } from 'three'

export interface SliderJoint {
  id: string
  /** In radians. */
  limits: readonly [number, number]
  color: string
}

function wholeDegrees(radians: number): number {
  return Math.round(MathUtils.radToDeg(radians))
}

function JointSlider({ id, limits, color }: SliderJoint): ReactElement {
  const degrees = wholeDegrees(useJointValue(id) ?? 0)
  const setJointValue = usePickingStore((state) => state.setJointValue)
  return (
    <label className="panel-slider">
      {id}
      <input
        type="range"
        min={wholeDegrees(limits[0])}
        max={wholeDegrees(limits[1])}
        value={degrees}
        aria-valuetext={`${degrees} degrees`}
        style={{ accentColor: color }}
        onChange={(event) => setJointValue(id, MathUtils.degToRad(event.target.valueAsNumber))}
      />
      <span aria-hidden>{degrees}°</span>
    </label>
  )
}

export function JointSliders({ joints }: { joints: readonly SliderJoint[] }): ReactElement {
  return (
    <section className="panel" aria-label="Joints">
      <h2>Joints</h2>
      {joints.map((joint) => (
        <JointSlider key={joint.id} {...joint} />
      ))}
    </section>
  )
}
