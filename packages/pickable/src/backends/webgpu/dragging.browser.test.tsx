import { WEBGPU } from '../../testing/backends.ts'
import { draggingContract } from '../../testing/contract/dragging.tsx'

draggingContract(WEBGPU)
