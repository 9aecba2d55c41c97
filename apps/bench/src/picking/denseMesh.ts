/** For a torus knot of about that many triangles, as tall as the view. */
export function knotArguments(triangles: number): [number, number, number, number] {
  const around = Math.round(Math.sqrt(triangles / 16))
  return [6.5, 2.4, Math.round(triangles / 2 / around), around]
}
