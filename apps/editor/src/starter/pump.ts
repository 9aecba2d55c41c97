import {
  BoxGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  TorusGeometry,
  type BufferGeometry,
  type Object3D,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import type { Triple } from '../document/Placement.ts'

const AXIS_HEIGHT = 0.46

function box(size: Triple, at: Triple): BufferGeometry {
  return new BoxGeometry(...size).translate(...at)
}

function upright(radius: number, height: number, at: Triple, sides: number = 32): BufferGeometry {
  return new CylinderGeometry(radius, radius, height, sides).translate(...at)
}

/** A cylinder or cone on the shaft's axis, from one x to another. */
function onAxis(from: number, to: number, radius: number, endRadius: number = radius): BufferGeometry {
  return new CylinderGeometry(radius, endRadius, to - from, 40)
    .rotateZ(Math.PI / 2)
    .translate((from + to) / 2, AXIS_HEIGHT, 0)
}

function aroundAxis(count: number, shape: () => BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, at) =>
    shape()
      .rotateX((2 * Math.PI * (at + 0.5)) / count)
      .translate(0, AXIS_HEIGHT, 0),
  )
}

function part(name: string, material: MeshStandardMaterial, ...shapes: BufferGeometry[]): Mesh {
  return Object.assign(new Mesh(mergeGeometries(shapes), material), { name })
}

function assembly(name: string, ...parts: Object3D[]): Group {
  return Object.assign(new Group(), { name }).add(...parts)
}

/** A motor and a centrifugal pump on a skid, in metres. */
export function pump(): Object3D[] {
  const paint = (color: string): MeshStandardMaterial => new MeshStandardMaterial({ color, roughness: 0.45 })
  const [blue, teal, dark, yellow] = [paint('#2f6fde'), paint('#14a394'), paint('#465164'), paint('#f2b632')]
  const steel = new MeshStandardMaterial({ color: '#cdd3dc', metalness: 0.8, roughness: 0.35 })
  const volute = new TorusGeometry(0.19, 0.1, 20, 48).rotateY(Math.PI / 2).translate(0.5, AXIS_HEIGHT, 0)
  const bolts = aroundAxis(6, () =>
    upright(0.02, 0.08, [0, 0, 0], 6)
      .rotateZ(Math.PI / 2)
      .translate(0.8, 0.135, 0),
  )
  const anchors = [-0.76, 0.76].flatMap((x) => [-0.27, 0.27].map((z) => upright(0.03, 0.03, [x, 0.135, z], 6)))
  return [
    assembly(
      'Motor',
      part(
        'Stator',
        blue,
        onAxis(-0.62, -0.12, 0.22),
        ...aroundAxis(24, () => box([0.44, 0.05, 0.016], [-0.37, 0.235, 0])),
      ),
      part('Fan cover', dark, onAxis(-0.76, -0.62, 0.255), onAxis(-0.81, -0.76, 0.19, 0.255)),
      part('End shield', steel, onAxis(-0.12, -0.08, 0.24), onAxis(-0.08, -0.03, 0.2, 0.09)),
      part('Terminal box', blue, box([0.2, 0.12, 0.2], [-0.34, 0.73, 0]), box([0.22, 0.025, 0.22], [-0.34, 0.8, 0])),
      part('Feet', blue, ...[-0.54, -0.2].map((x) => box([0.09, 0.16, 0.42], [x, 0.2, 0]))),
    ),
    part('Shaft', steel, onAxis(-0.03, 0.26, 0.035)),
    part('Coupling', yellow, onAxis(0.04, 0.105, 0.095), onAxis(0.115, 0.18, 0.095)),
    assembly(
      'Casing',
      part(
        'Volute',
        teal,
        volute,
        onAxis(0.42, 0.6, 0.19),
        onAxis(0.25, 0.42, 0.07, 0.13),
        box([0.16, 0.12, 0.36], [0.5, 0.18, 0]),
      ),
      part('Outlet', teal, upright(0.085, 0.42, [0.5, 0.67, -0.19]), upright(0.15, 0.04, [0.5, 0.9, -0.19])),
      part('Inlet', teal, onAxis(0.6, 0.78, 0.1), onAxis(0.78, 0.82, 0.175)),
      part('Seals', dark, onAxis(0.82, 0.826, 0.09), upright(0.075, 0.006, [0.5, 0.923, -0.19])),
      assembly('Bolts', ...bolts.map((shape, at) => part(`Bolt ${at + 1}`, steel, shape))),
    ),
    part(
      'Skid',
      dark,
      box([1.7, 0.05, 0.68], [0, 0.095, 0]),
      ...[-0.28, 0.28].map((z) => box([1.7, 0.07, 0.08], [0, 0.035, z])),
    ),
    part('Anchors', steel, ...anchors),
  ]
}
