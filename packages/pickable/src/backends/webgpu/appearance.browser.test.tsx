import { WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { appearanceCostsContract } from '../../testing/contract/appearanceCosts.tsx'
import { appearanceMeetingsContract } from '../../testing/contract/appearanceMeetings.tsx'
import { appearanceRulesContract } from '../../testing/contract/appearanceRules.tsx'
import { appearancesByDataContract } from '../../testing/contract/appearancesByData.tsx'

for (const contract of [
  appearanceRulesContract,
  appearancesByDataContract,
  appearanceMeetingsContract,
  appearanceCostsContract,
])
  for (const backend of [WEBGPU, WEBGPU_ON_WEBGL2]) contract(backend)
