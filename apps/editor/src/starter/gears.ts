import { ExtrudeGeometry, Mesh, MeshStandardMaterial, Path, Shape, Vector2, type Object3D } from 'three'

/** The pitch radius that each tooth adds. */
const RADIUS_PER_TOOTH = 0.014
const TOOTH_HEIGHT = 0.026

function gear(name: string, teeth: number, color: string, x: number, turn: number): Mesh {
  const radius = teeth * RADIUS_PER_TOOTH
  const polar = (length: number, angle: number): Vector2 =>
    new Vector2(length * Math.cos(angle), length * Math.sin(angle))
  const profile = [
    [-0.3, -1],
    [-0.13, 1],
    [0.13, 1],
    [0.3, -1],
  ] as const
  const rim = Array.from({ length: teeth }, (_, tooth) =>
    profile.map(([along, up]) => polar(radius + up * TOOTH_HEIGHT, (2 * Math.PI * (tooth + along + turn)) / teeth)),
  )
  const shape = new Shape(rim.flat())
  shape.holes.push(new Path().absarc(0, 0, 0.05, 0, 2 * Math.PI))
  for (let hole = 0; teeth > 16 && hole < 5; hole++) {
    const centre = polar(0.55 * radius, (2 * Math.PI * hole) / 5)
    shape.holes.push(new Path().absarc(centre.x, centre.y, 0.19 * radius, 0, 2 * Math.PI))
  }
  const geometry = new ExtrudeGeometry(shape, { depth: 0.09, bevelEnabled: false }).rotateX(-Math.PI / 2)
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ color, metalness: 0.7, roughness: 0.4 }))
  mesh.position.x = x
  return Object.assign(mesh, { name })
}

export function gears(): Object3D[] {
  return [gear('Wheel', 22, '#d9a441', 0, 0), gear('Pinion', 12, '#b9c2cf', (22 + 12) * RADIUS_PER_TOOTH, 0.5)]
}
