import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { NODE_KINDS } from '@pickable/scenes/kinds/nodes/index.ts'
import { WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { belowTheObjectContract } from '../../testing/contract/belowTheObject.ts'
import { describeShapes } from '../../testing/contract/shapes.ts'
import { PLAIN } from '../../testing/contract/variants.ts'

belowTheObjectContract(WEBGPU_ON_WEBGL2)
describeShapes({ backend: WEBGPU_ON_WEBGL2, kinds: [...KINDS, ...NODE_KINDS], variants: [PLAIN] })
