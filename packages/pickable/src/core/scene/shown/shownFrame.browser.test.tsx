import { shownFrameContract } from '../../../testing/contract/shownFrame.tsx'
import { WEBGL } from '../../../testing/webglBackend.ts'

shownFrameContract(WEBGL)
