import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { NODE_KINDS } from '@pickable/scenes/kinds/nodes/index.ts'
import { WEBGPU_COMPATIBLE } from '../../testing/backends.ts'
import { describeOutlines } from '../../testing/contract/outlines.tsx'
import { describePicks } from '../../testing/contract/picks.ts'
import { PLAIN } from '../../testing/contract/variants.ts'

const suite = { backend: WEBGPU_COMPATIBLE, kinds: [...KINDS, ...NODE_KINDS], variants: [PLAIN] }

describePicks(suite)
describeOutlines(suite)
