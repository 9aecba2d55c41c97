import { belowTheObjectContract } from '../../testing/contract/belowTheObject.ts'
import { WEBGPU } from '../../testing/backends.ts'

belowTheObjectContract(WEBGPU)
