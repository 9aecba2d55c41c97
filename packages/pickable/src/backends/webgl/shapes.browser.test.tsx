import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { describeShapes } from '../../testing/contract/shapes.ts'
import { PLAIN } from '../../testing/contract/variants.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

describeShapes({ backend: WEBGL, kinds: KINDS, variants: [PLAIN] })
