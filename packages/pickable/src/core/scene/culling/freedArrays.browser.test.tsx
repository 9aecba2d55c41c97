import { Outline, Pickable } from 'react-three-pickable'
import { InstancedMesh, InterleavedBuffer, InterleavedBufferAttribute, Matrix4, Mesh } from 'three'
import { MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, it, vi } from 'vitest'
import { skinned } from '../../../testing/builtIns.tsx'
import { framesSelecting, wrongOutline, wrongPicks } from '../../../testing/primaries.ts'
import { captureLogs, FLAT_VIEW, mount } from '../../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 96, height: 72 }
const red = () => new MeshBasicMaterial({ color: 'red' })
/** Enough triangles to be sorted into clusters. */
const dense = () => new PlaneGeometry(2, 2, 48, 48).translate(0.7, 0.2, 0)

function instances() {
  const mesh = new InstancedMesh(new PlaneGeometry(0.1, 0.1), red(), 4096)
  for (let at = 0; at < 4096; at++) {
    mesh.setMatrixAt(at, new Matrix4().setPosition((at % 64) / 32 - 0.3, Math.floor(at / 64) / 32 - 0.8, 0))
  }
  return mesh
}

function interleaved() {
  const geometry = dense()
  const buffer = new InterleavedBuffer(geometry.attributes.position.array, 3)
  return new Mesh(geometry.setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0)), red())
}

function posed() {
  const mesh = skinned(dense().translate(-1.5, 0, 0), red())
  mesh.skeleton.bones[0].position.x = 1.5
  return mesh
}

/** Each makes an object that covers the same square, and names the buffer that the app takes the array from. */
const HOLDERS = {
  position: [() => new Mesh(dense(), red()), ({ geometry }) => geometry.attributes.position],
  index: [() => new Mesh(dense(), red()), ({ geometry }) => geometry.index],
  interleaved: [interleaved, ({ geometry }) => geometry.attributes.position.data],
  instanceMatrix: [instances, (mesh) => mesh.instanceMatrix],
  'position of instances': [instances, ({ geometry }) => geometry.attributes.position],
  skinWeight: [posed, ({ geometry }) => geometry.attributes.skinWeight],
  skinIndex: [posed, ({ geometry }) => geometry.attributes.skinIndex],
}

const scene = (object, proxy) => (
  <>
    <Pickable id="red" proxy={proxy}>
      <primitive object={object} />
    </Pickable>
    <Outline color="blue" width={3} />
  </>
)

/** Detaches the array, as posting it to a worker does. Returns the function that brings it back. */
function lend(buffer) {
  const away = structuredClone(buffer.array, { transfer: [buffer.array.buffer] })
  return () => void (buffer.array = away)
}

const CORNERS = [
  [45, 15],
  [79, 15],
  [45, 49],
  [79, 49],
]
const cornerIds = (stage) => CORNERS.map((at) => stage.picker.pickSync(...at)?.id).join()

it.for([
  ['freed, also before its first frame', () => null, true],
  ['emptied', (array) => new array.constructor(0), false],
])('picks and outlines what has an array that onUpload has %s', async ([, replace, picksEarly]) => {
  const logs = captureLogs()
  const stage = await mount(null, options)
  for (const [name, [make, bufferOf]] of Object.entries(HOLDERS)) {
    const object = make()
    const buffer = bufferOf(object)
    const onUpload = vi.fn(() => void (buffer.array = replace(buffer.array)))
    buffer.onUpload(onUpload)
    await stage.update(scene(object))
    if (picksEarly) expect.soft(cornerIds(stage), name).toBe('red,red,red,red')
    expect.soft(onUpload, name).not.toHaveBeenCalled()
    const frames = framesSelecting(stage, 'red')
    expect.soft(wrongPicks(stage, frames.before, ['red'], 31), name).toEqual([])
    expect.soft(wrongOutline(frames), name).toEqual([])
    expect.soft(onUpload, name).toHaveBeenCalledOnce()
    await stage.update(scene(object, 'bounds'))
    expect.soft(cornerIds(stage), `bounds of ${name}`).toBe('red,red,red,red')
    expect.soft(stage.picker.pickSync(3, 69), `bounds of ${name}`).toBeNull()
  }
  expect(logs).toEqual([])
})

it('picks what has lent its array to a worker, and culls it again once that is back', async () => {
  const stage = await mount(null, options)
  const { info } = stage.three().gl
  const trianglesOfPick = () => {
    const draws = ['drawElements', 'drawElementsInstanced'].map((name) => vi.spyOn(stage.three().gl.getContext(), name))
    stage.picker.pickSync(60, 30)
    const sum = draws.flatMap(({ mock }) => mock.calls).reduce((all, call) => all + (call[1] / 3) * (call[4] ?? 1), 0)
    for (const spy of draws) spy.mockRestore()
    return sum
  }
  for (const [name, [make, bufferOf]] of Object.entries(HOLDERS)) {
    const object = make()
    await stage.update(scene(object))
    const frame = stage.draw()
    const whole = info.render.triangles
    // This pick asks for clusters, and the array is gone by the time that they are to be built.
    expect.soft(cornerIds(stage), name).toBe('red,red,red,red')
    const giveBack = lend(bufferOf(object))
    await new Promise((resolve) => setTimeout(resolve, 300))
    expect.soft(wrongPicks(stage, frame, ['red'], 31), `${name} while lent`).toEqual([])
    giveBack()
    expect.soft(wrongPicks(stage, frame, ['red'], 31), `${name} when back`).toEqual([])
    await vi.waitUntil(() => trianglesOfPick() < whole / 8, { timeout: 20_000 })
    expect.soft(cornerIds(stage), `${name} when culled`).toBe('red,red,red,red')
  }
})

it('follows an array that comes back changed', async () => {
  const object = new Mesh(dense(), red())
  const { position } = object.geometry.attributes
  const stage = await mount(scene(object), options)
  stage.draw()
  const giveBack = lend(position)
  expect(cornerIds(stage)).toBe('red,red,red,red')
  giveBack()
  object.geometry.translate(-1.8, 0, 0)
  expect(wrongPicks(stage, stage.draw(), ['red'], 11)).toEqual([])
})
