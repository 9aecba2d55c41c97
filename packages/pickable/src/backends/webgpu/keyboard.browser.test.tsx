import { WEBGPU } from '../../testing/backends.ts'
import { keyboardContract } from '../../testing/contract/keyboard.tsx'

keyboardContract(WEBGPU, [1, 2, 3, 4])
