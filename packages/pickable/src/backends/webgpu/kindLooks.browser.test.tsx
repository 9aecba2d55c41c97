import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { NODE_KINDS } from '@pickable/scenes/kinds/nodes/index.ts'
import { describe } from 'vitest'
import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { describeAppearances } from '../../testing/contract/appearances.tsx'
import { PLAIN } from '../../testing/contract/variants.ts'

const kinds = [...KINDS, ...NODE_KINDS]

describe(WEBGPU.name, () => describeAppearances({ backend: WEBGPU, kinds, variants: [PLAIN] }))
describe(WEBGPU_ON_WEBGL2.name, () => describeAppearances({ backend: WEBGPU_ON_WEBGL2, kinds, variants: [PLAIN] }))
