import { registerPickable } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, it, vi } from 'vitest'
import { cdp } from 'vitest/browser'
import { skinned } from '../../../testing/builtIns.tsx'
import { shownFrameContract } from '../../../testing/contract/shownFrame.tsx'
import { FLAT_VIEW, mount } from '../../../testing/stage.tsx'
import { WEBGL } from '../../../testing/webglBackend.ts'

shownFrameContract(WEBGL)

it('keeps nothing alive that the app has dropped, though no frame follows', async () => {
  const stage = await mount(null, { canvas: FLAT_VIEW })
  const { gl, scene } = stage.three()
  const dropped = (() => {
    const skin = skinned(new PlaneGeometry(2, 2), new MeshBasicMaterial())
    const mesh = new Mesh(new PlaneGeometry(2, 2), new MeshBasicMaterial()).add(skin)
    const unregister = registerPickable(stage.store, mesh, { proxy: 'bounds' })
    scene.add(mesh)
    stage.draw()
    unregister()
    mesh.removeFromParent()
    const owned = [mesh, skin].flatMap(({ geometry, material }) => [geometry, material])
    for (const one of [...owned, skin.skeleton]) one.dispose()
    return [mesh, skin, skin.skeleton.bones[0], ...owned].map((one) => new WeakRef(one))
  })()
  // three's own list of the last frame holds them.
  gl.renderLists.dispose()
  await vi.waitFor(async () => {
    await cdp().send('HeapProfiler.collectGarbage')
    expect(dropped.map((ref) => ref.deref()?.type)).toEqual(dropped.map(() => undefined))
  }, 10_000)
  await stage.click(100, 80)
  expect(stage.ids()).toEqual([])
})
