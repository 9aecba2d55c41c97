import { capsContract } from '../testing/contract/caps.tsx'
import { sectionsContract } from '../testing/contract/sections.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

sectionsContract(WEBGL)
capsContract(WEBGL)
