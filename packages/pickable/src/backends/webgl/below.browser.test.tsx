import { belowTheObjectContract } from '../../testing/contract/belowTheObject.ts'
import { WEBGL } from '../../testing/webglBackend.ts'

belowTheObjectContract(WEBGL)
