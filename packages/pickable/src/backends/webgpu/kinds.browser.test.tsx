import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { NODE_KINDS } from '@pickable/scenes/kinds/nodes/index.ts'
import { WEBGPU } from '../../testing/backends.ts'
import { describeOutlines } from '../../testing/contract/outlines.tsx'
import { describePicks } from '../../testing/contract/picks.ts'
import { ANTIALIASED, PLAIN } from '../../testing/contract/variants.ts'

const suite = { backend: WEBGPU, kinds: [...KINDS, ...NODE_KINDS], variants: [PLAIN, ANTIALIASED] }

describePicks(suite)
describeOutlines(suite)
