import { WEBGPU } from '../../testing/backends.ts'
import { cyclingContract } from '../../testing/contract/cycling.tsx'
import { hoverTileContract } from '../../testing/contract/hoverTile.tsx'

cyclingContract(WEBGPU, { points: 200, deep: 20, radii: [3] })
hoverTileContract(WEBGPU, [[2, 3]])
