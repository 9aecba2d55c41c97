import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { NODE_KINDS } from '@pickable/scenes/kinds/nodes/index.ts'
import { describe } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { describeSections } from '../../testing/contract/sectionKinds.tsx'
import { PLAIN } from '../../testing/contract/variants.ts'

const kinds = [...KINDS, ...NODE_KINDS]

describe(WEBGPU.name, () => describeSections({ backend: WEBGPU, kinds, variants: [PLAIN] }))
describe(WEBGPU_ON_WEBGL2.name, () => describeSections({ backend: WEBGPU_ON_WEBGL2, kinds, variants: [PLAIN] }))
