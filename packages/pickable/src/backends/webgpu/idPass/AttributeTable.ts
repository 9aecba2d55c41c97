import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { versionOf } from '../../../core/attributes.ts'
import type { Attribute } from '../../../core/attributes.ts'
import { Memo } from '../../../core/scene/culling/Memo.ts'
import type { IdTables } from '../../shared/IdTables.ts'
import { MOST_TEXELS, PairTable } from './PairTable.ts'

const { int } = TSL

/** three cannot give WebGPU a single 8 or 16-bit number that is interleaved, which is how glTF files keep feature ids. */
export function needsTable(attribute: Attribute | undefined): attribute is Attribute {
  return !!attribute && 'data' in attribute && attribute.data.array?.BYTES_PER_ELEMENT < 4
}

/** Lets a shader read such an attribute from a texture. */
export class AttributeTable {
  private readonly table = new PairTable()
  private readonly copies = new Memo<Uint32Array>()

  read(attribute: Attribute, tables: IdTables): void {
    const pairs = this.copies.get(attribute, [versionOf(attribute)], () =>
      Uint32Array.from({ length: attribute.count + (attribute.count & 1) }, (_, at) => attribute.getX(at)),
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
