import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeSections } from '../testing/contract/sectionKinds.tsx'
import { PLAIN } from '../testing/contract/variants.ts'
import { WEBGL } from '../testing/webglBackend.ts'

describeSections({ backend: WEBGL, kinds: KINDS, variants: [PLAIN] })
