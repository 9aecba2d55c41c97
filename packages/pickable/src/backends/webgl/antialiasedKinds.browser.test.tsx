import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeOutlines } from '../../testing/contract/outlines.tsx'
import { describePicks } from '../../testing/contract/picks.ts'
import { ANTIALIASED } from '../../testing/contract/variants.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

const suite = { backend: WEBGL, kinds: KINDS, variants: [ANTIALIASED] }

describePicks(suite)
describeOutlines(suite)
