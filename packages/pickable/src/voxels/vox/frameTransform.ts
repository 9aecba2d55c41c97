import { Matrix4 } from 'three'
import { wholeNumbers } from './attributes.ts'
import type { Attributes } from './attributes.ts'
import { VoxError } from './VoxError.ts'

/** Two bits each name the column used by rows 0 and 1; bits 4 to 6 are the signs of the three rows. */
function rotationOf(code: number): Matrix4 {
  const [first, second] = [code & 3, (code >> 2) & 3]
  if (code < 0 || code > 127 || first === 3 || second === 3 || first === second)
    throw new VoxError(`The .vox file has the rotation code ${code}, which is not a rotation.`)
  const matrix = new Matrix4().makeScale(0, 0, 0)
  for (const [row, column] of [first, second, 3 - first - second].entries())
    matrix.elements[column * 4 + row] = code & (16 << row) ? -1 : 1
  return matrix
}

/** The transform of an `nTRN` frame, in the file's own axes. */
export function frameTransform(frame: Attributes): Matrix4 {
  const [rotation, translation] = [frame.get('_r'), frame.get('_t')]
  const matrix = rotation ? rotationOf(wholeNumbers(rotation, 1, 'rotation')[0]!) : new Matrix4()
  const [x = 0, y = 0, z = 0] = translation ? wholeNumbers(translation, 3, 'translation') : []
  return matrix.setPosition(x, y, z)
}
