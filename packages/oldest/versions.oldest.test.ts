import { expect, it } from 'vitest'
import { VERSIONS } from '../pickable/src/testing/versions.ts'
import { devDependencies } from './package.json'

it('gives the library the pinned versions, not those that lie beside it', () => {
  expect(VERSIONS).toEqual(devDependencies)
})

it('loads every entry point, so none imports a name that these versions lack', async () => {
  const entries = await Promise.all([
    import('react-three-pickable'),
    import('react-three-pickable/core'),
    import('react-three-pickable/gizmo'),
    import('react-three-pickable/testing'),
    import('react-three-pickable/ui'),
    import('react-three-pickable/urdf'),
    import('react-three-pickable/voxels'),
  ])
  for (const entry of entries) expect(Object.keys(entry)).not.toEqual([])
})
