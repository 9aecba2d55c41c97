interface Slider {
  control: { type: 'range'; min: number; max: number; step: number }
}

export function slider(min: number, max: number, step: number = 1): Slider {
  return { control: { type: 'range', min, max, step } }
}
