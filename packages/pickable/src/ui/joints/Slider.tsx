import { useRef } from 'react'
import type { CSSProperties, ReactNode } from 'react'
import { useSlider, useSliderThumb } from 'react-aria/useSlider'
import { useSliderState } from 'react-stately/useSliderState'
import type { DisplayRange } from '../model/displayRange.ts'

interface SliderProps {
  label: string
  value: number
  range: DisplayRange
  format: Intl.NumberFormat
  disabled: boolean
  onChange(value: number): void
  /** A drag or a key step begins or ends. It may be told twice. */
  onHold(held: boolean): void
}

export function Slider({ label, value, range, format, disabled, onChange, onHold }: SliderProps): ReactNode {
  const trackRef = useRef<HTMLDivElement>(null)
  const inputRef = useRef<HTMLInputElement>(null)
  const { from, to, step, unit } = range
  const options = { 'aria-label': label, value, minValue: from, maxValue: to, step, isDisabled: disabled }
  const own = useSliderState({ ...options, numberFormatter: format, onChange })
  const state: typeof own = {
    ...own,
    setThumbDragging(index, dragging) {
      own.setThumbDragging(index, dragging)
      onHold(dragging)
    },
  }
  const { groupProps, trackProps } = useSlider(options, state, trackRef)
  const { thumbProps, inputProps, isDragging } = useSliderThumb({ trackRef, inputRef }, state)
  const zero = Math.min(1, Math.max(0, state.getValuePercent(0)))
  const at = state.getThumbPercent(0)
  const fill: CSSProperties = {
    insetInlineStart: `${Math.min(zero, at) * 100}%`,
    width: `${Math.abs(at - zero) * 100}%`,
  }

  return (
    <div
      {...trackProps}
      ref={trackRef}
      id={groupProps.id}
      className="pickable-slider"
      data-disabled={disabled || undefined}
      data-dragging={isDragging || undefined}
      onPointerCancel={() => state.setThumbDragging(0, false)}
    >
      <div className="pickable-slider-fill" style={fill} />
      <div {...thumbProps} className="pickable-slider-thumb">
        <input
          {...inputProps}
          ref={inputRef}
          type="range"
          aria-label={label}
          aria-labelledby={undefined}
          aria-valuetext={format.format(value) + unit}
          // A screen reader's step. React Aria would compare it with the last dragged value, which may be stale.
          onChange={(event) => onChange(event.target.valueAsNumber)}
        />
      </div>
    </div>
  )
}
