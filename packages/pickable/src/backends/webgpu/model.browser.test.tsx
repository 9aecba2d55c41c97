import { WEBGPU } from '../../testing/backends.ts'
import { modelContract } from '../../testing/modelContract.tsx'

modelContract(WEBGPU, 'three')
