import { cyclingContract } from '../../testing/contract/cycling.tsx'
import { hoverTileContract } from '../../testing/contract/hoverTile.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

cyclingContract(WEBGL, { points: 1500, deep: 200, radii: [0, 3] })
hoverTileContract(WEBGL, [
  [1, 3],
  [2, 0],
])
