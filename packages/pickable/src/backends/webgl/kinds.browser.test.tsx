import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeOutlines } from '../../testing/contract/outlines.tsx'
import { describePicks } from '../../testing/contract/picks.ts'
import { PLAIN } from '../../testing/contract/variants.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

const suite = { backend: WEBGL, kinds: KINDS, variants: [PLAIN] }

describePicks({ ...suite, raycasterAsControl: true })
describeOutlines(suite)
