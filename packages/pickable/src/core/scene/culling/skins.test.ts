import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { Vector3, Vector4 } from 'three'
import { expect, it } from 'vitest'
import { randomObjects } from '../../../testing/randomObjects.ts'
import { boneBoxesOf, posedBox, skinOf } from './skins.ts'

it.for(['skin', 'skin with light weights'])('bounds every vertex where the shader puts it: %s', (name) => {
  const { makers, scatter } = randomObjects(seededRandom(9))
  const { object, edit } = makers[name]()
  const [mesh] = object.children
  const { position, skinIndex, skinWeight } = skinOf(mesh)
  mesh.geometry.translate(5, 0, 0)
  for (let pose = 0; pose < 5; pose++) {
    if (pose > 0) edit()
    scatter(object).updateMatrixWorld()
    const [box, slack] = posedBox(mesh, boneBoxesOf(skinOf(mesh)), 0)
    let furthest = 0
    for (let vertex = 0; vertex < position.count; vertex++) {
      const sum = new Vector4(0, 0, 0, 0)
      for (let influence = 0; influence < 4; influence++) {
        const bone = skinIndex.getComponent(vertex, influence)
        const moved = new Vector4(...new Vector3().fromBufferAttribute(position, vertex), 1)
        for (const matrix of [mesh.bindMatrix, mesh.skeleton.boneInverses[bone], mesh.skeleton.bones[bone].matrixWorld])
          moved.applyMatrix4(matrix)
        sum.addScaledVector(moved, skinWeight.getComponent(vertex, influence))
      }
      furthest = Math.max(furthest, box.distanceToPoint(new Vector3().copy(sum.applyMatrix4(mesh.bindMatrixInverse))))
    }
    expect(furthest).toBeLessThanOrEqual(slack)
    if (name === 'skin') expect(slack).toBeLessThan(0.001)
    else if (pose === 0) expect(furthest).toBeGreaterThan(0)
  }
})
