import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { capsContract } from '../../testing/contract/caps.tsx'
import { sectionsContract } from '../../testing/contract/sections.tsx'

for (const backend of [WEBGPU, WEBGPU_ON_WEBGL2]) {
  sectionsContract(backend)
  capsContract(backend)
}
