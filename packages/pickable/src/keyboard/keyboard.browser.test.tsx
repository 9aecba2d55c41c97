import { keyboardContract } from '../testing/contract/keyboard.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

keyboardContract(WEBGL, [2])
