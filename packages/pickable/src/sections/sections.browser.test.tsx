import { sectionsContract } from '../testing/contract/sections.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

sectionsContract(WEBGL)
