import { draggingContract } from '../../testing/contract/dragging.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

draggingContract(WEBGL)
