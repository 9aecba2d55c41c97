import type { BufferGeometry } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { bufferOf, isReadable, versionOf } from '../../../core/attributes.ts'
import type { Attribute } from '../../../core/attributes.ts'
import { Memo } from '../../../core/scene/culling/Memo.ts'
import type { IdTables } from '../../shared/IdTables.ts'
import { MOST_TEXELS, PairTable } from './PairTable.ts'

const { int } = TSL

/** WebGPU has eight vertex buffers, of which instances may take two. */
const MOST_BUFFERS = 6

/**
 * three cannot give WebGPU a single 8 or 16-bit number that is interleaved, which is how glTF files keep feature ids.
 * Nor may there be a vertex buffer left for one that the material does not read.
 */
export function needsTable(attribute: Attribute | undefined, { attributes }: BufferGeometry): attribute is Attribute {
  if (!isReadable(attribute)) return false
  const isNarrow = 'data' in attribute && attribute.data.array.BYTES_PER_ELEMENT < 4
  return isNarrow || new Set(Object.values(attributes).map(bufferOf)).size > MOST_BUFFERS
}

/** Lets a shader read such an attribute from a texture. */
export class AttributeTable {
  private readonly table = new PairTable()
  private readonly copies = new Memo<Uint32Array>()

  read(attribute: Attribute, tables: IdTables): void {
    const pairs = this.copies.get(attribute, [versionOf(attribute)], () =>
      Uint32Array.from({ length: attribute.count + (attribute.count & 1) }, (_, at) => Math.round(attribute.getX(at))),
    )
    this.table.read(tables.textureOf(pairs, MOST_TEXELS))
  }

  at(element: Node<'uint'>): Node<'uint'> {
    const pair = this.table.at(int(element).div(2)).toVar()
    return int(element).mod(2).equal(0).select(pair.x, pair.y)
  }

  release(): void {
    this.table.read(null)
  }

  dispose(): void {
    this.table.dispose()
  }
}
