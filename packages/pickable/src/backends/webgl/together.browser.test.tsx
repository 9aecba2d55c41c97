import { togetherContract } from '../../testing/together/together.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

togetherContract(WEBGL)
