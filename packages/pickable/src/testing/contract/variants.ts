// The canvases that every kind is judged on. `sampling` is for `samplesOf`.

export const PLAIN = {
  name: 'plain',
  canvas: { dpr: 1 },
  sampling: { step: 8, each: 12 },
}

export const ANTIALIASED = {
  name: 'antialiased at pixel ratio 2',
  canvas: { dpr: 2, antialias: true },
  sampling: { step: 32, each: 6 },
  // So that each kind is met in both orders, with no mount of its own for that.
  picksBeforeFirstFrame: true,
}
