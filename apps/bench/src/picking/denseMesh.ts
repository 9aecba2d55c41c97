import { Mesh, MeshNormalMaterial, TorusKnotGeometry } from 'three'
import type { Subject } from './Subject.ts'

export function knotArguments(triangles: number): [number, number, number, number] {
  const around = Math.round(Math.sqrt(triangles / 16))
  return [6.5, 2.4, Math.round(triangles / 2 / around), around]
}

export function denseMesh(triangles: number): Subject {
  const mesh = new Mesh(new TorusKnotGeometry(...knotArguments(triangles)), new MeshNormalMaterial())
  return { root: mesh, pickables: [mesh] }
}
