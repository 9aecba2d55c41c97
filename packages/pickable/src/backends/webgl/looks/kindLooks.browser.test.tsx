import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeAppearances } from '../../../testing/contract/appearances.tsx'
import { PLAIN } from '../../../testing/contract/variants.ts'
import { WEBGL } from '../../../testing/webglBackend.ts'

describeAppearances({ backend: WEBGL, kinds: KINDS, variants: [PLAIN] })
