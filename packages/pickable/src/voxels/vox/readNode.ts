import type { Matrix4 } from 'three'
import { isSet, wholeNumbers } from './attributes.ts'
import type { Attributes } from './attributes.ts'
import type { ByteReader } from './ByteReader.ts'
import { frameTransform } from './frameTransform.ts'
import type { Keyframe, Track } from './keyframes.ts'
import { MAX_PARTS } from './limits.ts'
import { VoxError } from './VoxError.ts'

export interface VoxNode {
  children: number[]
  isHidden: boolean
  layer?: number
  transform?: Track<Matrix4>
  model?: Track<number>
}

/** A key with no number has that of its place in the list. */
function frameOf(attributes: Attributes, place: number): number {
  const text = attributes.get('_f')
  return text ? wholeNumbers(text, 1, 'frame number')[0]! : place
}

function readTrack<Value>(
  content: ByteReader,
  node: Attributes,
  readKey: () => [value: Value, attributes: Attributes],
): Track<Value> | undefined {
  const count = content.uint32()
  if (count > MAX_PARTS) throw new VoxError(`The .vox file has more than ${MAX_PARTS} keyframes.`)
  const keys = Array.from({ length: count }, (_, place): Keyframe<Value> => {
    const [value, attributes] = readKey()
    return { frame: frameOf(attributes, place), value }
  })
  return count > 0 ? { keys: keys.sort((a, b) => a.frame - b.frame), loops: isSet(node, '_loop') } : undefined
}

/** An `nTRN`, `nGRP` or `nSHP` chunk, from after its id. */
export function readNode(tag: string, content: ByteReader): VoxNode {
  const attributes = content.dictionary()
  const isHidden = isSet(attributes, '_hidden')
  if (tag === 'nSHP') {
    const model = readTrack(content, attributes, () => [content.uint32(), content.dictionary()])
    return { children: [], isHidden, model }
  }
  if (tag === 'nGRP') {
    const count = content.uint32()
    if (count > MAX_PARTS) throw new VoxError(`The .vox file has a group of more than ${MAX_PARTS} nodes.`)
    return { children: Array.from({ length: count }, () => content.uint32()), isHidden }
  }
  const children = [content.uint32()]
  // A reserved id.
  content.bytes(4)
  const layer = content.uint32()
  const transform = readTrack(content, attributes, () => {
    const frame = content.dictionary()
    return [frameTransform(frame), frame]
  })
  return { children, isHidden, layer, transform }
}
