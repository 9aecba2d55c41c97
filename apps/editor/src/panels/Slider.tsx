import type { ReactElement } from 'react'

interface SliderProps {
  label: string
  /** The value, as it is shown and read out. */
  text: string
  /** Set it to false where a field shows the value. */
  showsText?: boolean
  steps: number
  step: number
  onChange: (step: number) => void
}

export function Slider({ label, text, showsText = true, steps, step, onChange }: SliderProps): ReactElement {
  return (
    <div className="row slider">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        max={steps}
        value={step}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      {showsText && <span aria-hidden>{text}</span>}
    </div>
  )
}
