import { findPickable, listPickables, PickableModel } from 'react-three-pickable'
import { AnimationMixer, Box3, Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { listIndices } from '../core/store/listIndices.ts'
import { changedPixels } from '../testing/frame.ts'
import { LOADERS } from '../testing/gltfFile.ts'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

/** Centred, and six units across. */
function show(gltf) {
  const box = new Box3().setFromObject(gltf.scene)
  const scale = 6 / Math.max(...box.getSize(new Vector3()))
  const position = box.getCenter(new Vector3()).multiplyScalar(-scale)
  return mount(
    <group rotation={[0.2, 0.3, 0]}>
      <PickableModel id="m" model={gltf} scale={scale} position={position} />
    </group>,
    { canvas: FLAT_VIEW, width: 120, height: 120, layer: { radius: 0 } },
  )
}

describe.for(LOADERS)("with $name's loader", ({ load }) => {
  it.for(['gltf/MetalRoughSpheresNoTextures.glb', 'gltf/SimpleInstancing.glb', 'awkward/housing.gltf'])(
    'selects the node and the instance that the raycaster finds in %s',
    async (file) => {
      const gltf = await load(`/samples/${file}`)
      const nodes = await gltf.parser.getDependencies('node')
      const stage = await show(gltf)
      stage.draw()
      expect(
        new Set(
          listPickables(stage.store)
            .slice(1)
            .map(({ object }) => object),
        ),
      ).toEqual(new Set(nodes))

      const raycaster = new Raycaster()
      const cast = (x, y) => {
        raycaster.setFromCamera(new Vector2(x / 60 - 1, 1 - y / 60), stage.three().camera)
        const [hit] = raycaster.intersectObject(gltf.scene)
        return hit
          ? `${nodes.indexOf(nodes.includes(hit.object) ? hit.object : hit.object.parent)} ${hit.instanceId}`
          : ''
      }
      let compared = 0
      for (let at = 0; at < 200 && compared < 8; at++) {
        const [x, y] = [((at * 37) % 120) + 0.5, ((at * 53) % 119) + 0.5]
        const expected = cast(x, y)
        if (!expected || [-1, 1].some((by) => cast(x + by, y) !== expected || cast(x, y + by) !== expected)) continue
        stage.store.getState().select(stage.picker.pickSync(x, y))
        const [{ id, activeIndex }] = stage.store.getState().selection
        const index = nodes.indexOf(findPickable(stage.store, id).object)
        expect(`${index} ${activeIndex}`).toBe(expected)
        expect(id).toContain(gltf.parser.json.nodes[index].name?.replaceAll('/', '_') ?? 'm/')
        compared++
      }
      expect(compared).toBe(8)
    },
  )

  it.for(['FeatureIdAttribute', 'FeatureIdTexture'])('selects the features of %s with no setting', async (name) => {
    const logs = captureLogs()
    const gltf = await load(`/samples/features/${name}.gltf`)
    const [{ featureCount }] = gltf.parser.json.meshes[0].primitives[0].extensions.EXT_mesh_features.featureIds
    const stage = await show(gltf)
    await expect.poll(() => listIndices(stage.store, 'm/Node 0').length).toBeGreaterThanOrEqual(featureCount)
    const selected = new Set()
    for (let at = 0; at < 9; at++) {
      await stage.click(24 + (at % 3) * 30, 24 + Math.floor(at / 3) * 30)
      selected.add(stage.store.getState().selection[0]?.activeIndex)
    }
    // Some clicks fall between the features.
    selected.delete(undefined)
    expect(selected.size).toBeGreaterThan(1)
    expect([listIndices(stage.store, 'm/Node 0'), logs]).toEqual([expect.arrayContaining([...selected]), []])
  })

  it('selects the part, and no feature, where the id is the nullFeatureId', async () => {
    const gltf = await load('/samples/features/FeatureIdAttribute.gltf')
    const [mesh] = gltf.scene.children
    const [set] = gltf.parser.json.meshes[0].primitives[0].extensions.EXT_mesh_features.featureIds
    set.nullFeatureId = 2
    const stage = await show(gltf)
    await expect.poll(() => listIndices(stage.store, 'm/Node 0')).toEqual([0, 1, 3])
    const { position, _feature_id_0: features } = mesh.geometry.attributes
    for (const feature of [1, 2]) {
      const corners = [...Array(position.count).keys()].filter((at) => features.getX(at) === feature)
      const box = new Box3().setFromPoints(corners.map((at) => new Vector3().fromBufferAttribute(position, at)))
      await stage.click(...stage.project(...mesh.localToWorld(box.getCenter(new Vector3()))))
      const [{ id, indices }] = stage.store.getState().selection
      expect([id, indices]).toEqual(['m/Node 0', feature === 2 ? undefined : [feature]])
    }
  })

  it('picks a copy of the fox where it runs, while the first stands still', async () => {
    const gltf = await load('/samples/gltf/Fox.glb')
    const stage = await mount(
      <group scale={0.03} rotation-y={Math.PI / 2}>
        <PickableModel id="standing" model={gltf} position-y={10} />
        <PickableModel id="running" model={gltf} position-y={-100} />
      </group>,
      { canvas: FLAT_VIEW },
    )
    const atRest = stage.draw()
    const mixer = new AnimationMixer(findPickable(stage.store, 'running').object)
    mixer.clipAction(gltf.animations.find(({ name }) => name === 'Run')).play()
    mixer.update(0.4)
    const running = stage.draw()
    const moved = changedPixels(atRest, running)
    expect([moved.length > 100, moved.every(([, y]) => y > 80)]).toEqual([true, true])
    const some = moved.filter((_, at) => at % 8 === 0)
    expect(some.map(([x, y]) => stage.picker.pickSync(x + 0.5, y + 0.5)?.id)).toEqual(
      some.map(([x, y]) => (running.at(x, y)[3] > 0 ? 'running/fox' : undefined)),
    )
  })
})
