import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { togetherContract } from '../../testing/together/together.tsx'

for (const backend of [WEBGPU, WEBGPU_ON_WEBGL2]) togetherContract(backend)
