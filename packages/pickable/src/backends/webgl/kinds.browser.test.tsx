import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describePicks } from '../../testing/contract/picks.ts'
import { PLAIN } from '../../testing/contract/variants.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

describePicks({ backend: WEBGL, kinds: KINDS, variants: [PLAIN], raycasterAsControl: true })
