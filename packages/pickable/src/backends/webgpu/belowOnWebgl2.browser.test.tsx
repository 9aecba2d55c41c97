import { belowTheObjectContract } from '../../testing/contract/belowTheObject.ts'
import { WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'

belowTheObjectContract(WEBGPU_ON_WEBGL2)
