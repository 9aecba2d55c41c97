import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { appearanceRulesContract } from '../../testing/contract/appearanceRules.tsx'

appearanceRulesContract(WEBGPU)
appearanceRulesContract(WEBGPU_ON_WEBGL2)
