import { featureContract } from './features.tsx'
import { ignoreContract } from './ignore.tsx'
import { otherPackagesContract } from './otherPackages.tsx'
import { pinContract } from './pins.tsx'
import { rayContract } from './rays.tsx'
import { regionContract } from './regions.tsx'
import { snapCutContract } from './snapCuts.tsx'
import { snapEdgeContract } from './snapEdges.tsx'
import { snapContract } from './snaps.tsx'
import { surfaceContract } from './surfaces.tsx'
import { visibilityContract } from './visibility.tsx'

/** All that a query can ask beyond which object is there. */
export function belowTheObjectContract(backend) {
  for (const contract of [
    surfaceContract,
    snapContract,
    snapEdgeContract,
    snapCutContract,
    featureContract,
    regionContract,
    rayContract,
    ignoreContract,
    visibilityContract,
    pinContract,
    otherPackagesContract,
  ])
    contract(backend)
}
