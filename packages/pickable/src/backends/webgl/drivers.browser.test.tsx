// What real GPUs and drivers need and software rendering does not show, judged by the calls on the real context.
import { Appearance, blit, ImageEffect, Outline, Pickable } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Points, PointsMaterial, ShaderMaterial } from 'three'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { changedPixels } from '../../testing/frame.ts'
import { framesSelecting, wrongOutline } from '../../testing/primaries.ts'
import { Card, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 96, height: 72 }
const GL = WebGL2RenderingContext
const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']

/** Until the test ends, every context's method goes through `around(call, args, gl)`. */
function wrap(names, around) {
  for (const name of [names].flat()) {
    const original = GL.prototype[name]
    GL.prototype[name] = function (...args) {
      return around((...given) => original.apply(this, given.length > 0 ? given : args), args, this, name)
    }
    onTestFinished(() => void (GL.prototype[name] = original))
  }
}

function supply(name, extension) {
  wrap('getExtension', (call, [asked]) => (asked === name ? extension : call()))
}

/** Gives the source of a program's shaders, which three deletes after their first use. */
function keepSources() {
  const sources = new WeakMap()
  wrap('linkProgram', (call, [program], gl) => {
    sources.set(
      program,
      gl
        .getAttachedShaders(program)
        .map((shader) => gl.getShaderSource(shader))
        .join('\n'),
    )
    call()
  })
  return (program) => sources.get(program) ?? ''
}

const writesIds = (source) => source.includes('r3p_texel')

describe('the provoking vertex', () => {
  const [FIRST, LAST, PARAMETER] = [0x8e4d, 0x8e4e, 0x8e4f]

  function watchConvention() {
    const state = { convention: LAST, draws: [] }
    const sourceOf = keepSources()
    supply('WEBGL_provoking_vertex', {
      FIRST_VERTEX_CONVENTION_WEBGL: FIRST,
      LAST_VERTEX_CONVENTION_WEBGL: LAST,
      PROVOKING_VERTEX_WEBGL: PARAMETER,
      provokingVertexWEBGL: (convention) => void (state.convention = convention),
    })
    wrap('getParameter', (call, [name]) => (name === PARAMETER ? state.convention : call()))
    wrap(DRAWS, (call, _, gl) => {
      const source = sourceOf(gl.getParameter(gl.CURRENT_PROGRAM))
      const kind = writesIds(source) ? (source.includes('facet') ? 'flat ids' : 'ids') : 'other'
      state.draws.push(`${kind} ${state.convention === FIRST ? 'first' : 'last'}`)
      call()
    })
    return Object.assign(state, { take: () => [...new Set(state.draws.splice(0))].toSorted() })
  }

  const faceted = () =>
    new ShaderMaterial({
      vertexShader: `flat out float facet;
        void main() { facet = uv.x; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
      fragmentShader: 'flat in float facet; void main() { gl_FragColor = vec4(facet, 1.0, 0.0, 1.0); }',
    })

  const scene = (children) => (
    <>
      <Pickable id="red">
        <Card position-z={1} />
        {children}
        <Card position-z={-1} material={{ transparent: true }} />
      </Pickable>
      <Outline />
    </>
  )

  it('is the first while ids are drawn, except by a shader with flat varyings of its own', async () => {
    const state = watchConvention()
    const flat = (
      <mesh material={faceted()}>
        <planeGeometry />
      </mesh>
    )
    const stage = await mount(scene(flat), options)
    for (let round = 0; round < 2; round++) {
      expect(stage.picker.pickSync(48, 36).id).toBe('red')
      expect([state.take(), state.convention]).toEqual([['flat ids last', 'ids first'], LAST])
      framesSelecting(stage, 'red')
      expect([state.take(), state.convention]).toEqual([['flat ids last', 'ids first', 'other last'], LAST])
    }
  })

  it('is the first for ids and for an Appearance where a triangle has several features', async () => {
    const state = watchConvention()
    const stage = await mount(
      <>
        <Pickable id="red" indexed indexBy={{ attribute: 'part' }}>
          <mesh material={faceted()}>
            <planeGeometry>
              <bufferAttribute attach="attributes-part" args={[Float32Array.of(0, 1, 2, 3), 1]} />
            </planeGeometry>
          </mesh>
        </Pickable>
        <Appearance of={[{ id: 'red', indices: [0] }]} color="lime" />
      </>,
      options,
    )
    stage.draw()
    stage.picker.pickSync(48, 36)
    expect([state.take(), state.convention]).toEqual([['flat ids first', 'other first'], LAST])
  })

  it('goes back to what the app chose, also when a draw throws', async () => {
    const state = watchConvention()
    const onBeforeRender = vi.fn()
    const stage = await mount(scene(<Card onBeforeRender={onBeforeRender} />), options)
    stage.picker.pickSync(48, 36)
    state.convention = FIRST
    stage.picker.pickSync(48, 36)
    expect(state.convention).toBe(FIRST)
    state.convention = LAST
    onBeforeRender.mockImplementation(() => {
      throw new Error('broken hook')
    })
    expect(() => stage.picker.pickSync(48, 36)).toThrow('broken hook')
    expect(state.convention).toBe(LAST)
  })
})

describe('point indices on Direct3D 11', () => {
  /** With an attribute that is not static, ANGLE adds a draw's smallest index to `gl_VertexID`. */
  function imitateAngle() {
    wrap('shaderSource', (call, [shader, source]) => {
      if (!source.includes('r3p_ownMain') || !source.includes('gl_VertexID')) return call()
      const [own, tail] = source.split('#undef main')
      call(
        shader,
        `${own}#undef main\nuniform highp int addedByAngle;${tail.replace('gl_VertexID', '($& + addedByAngle)')}`,
      )
    })
    const seen = { draws: 0 }
    wrap(['drawElements', 'drawArrays'], (call, [, count, type, offset], gl, name) => {
      const program = gl.getParameter(gl.CURRENT_PROGRAM)
      const location = gl.getUniformLocation(program, 'addedByAngle')
      if (!location) return call()
      seen.draws++
      let added = 0
      const bound = gl.getParameter(gl.ARRAY_BUFFER_BINDING)
      const isStreamed = ['position', 'color'].some((attribute) => {
        const at = gl.getAttribLocation(program, attribute)
        if (at < 0) return false
        gl.bindBuffer(gl.ARRAY_BUFFER, gl.getVertexAttrib(at, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING))
        return gl.getBufferParameter(gl.ARRAY_BUFFER, gl.BUFFER_USAGE) !== gl.STATIC_DRAW
      })
      gl.bindBuffer(gl.ARRAY_BUFFER, bound)
      if (isStreamed && name === 'drawElements') {
        const indices = new (type === gl.UNSIGNED_INT ? Uint32Array : Uint16Array)(count)
        gl.getBufferSubData(gl.ELEMENT_ARRAY_BUFFER, offset, indices)
        added = Math.min(...indices)
      }
      gl.uniform1i(location, added)
      call()
    })
    return seen
  }

  /** 48 by 36 points that tile the canvas, each 2 pixels wide. */
  function cloud({ dynamic, first, range }) {
    const count = 48 * 36
    const positions = Array.from({ length: count }, (_, at) => [
      ((at % 48) - 23.5) / 10,
      (17.5 - Math.floor(at / 48)) / 10,
      0,
    ])
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(Float32Array.from(positions.flat()), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(count * 4).fill(1), 4))
    geometry.attributes[dynamic].setUsage(DynamicDrawUsage)
    if (first !== undefined) geometry.setIndex(Array.from({ length: count - first }, (_, at) => count - 1 - at))
    if (range) geometry.setDrawRange(...range)
    return new Points(
      geometry,
      new PointsMaterial({ color: 'red', size: 2, sizeAttenuation: false, vertexColors: true }),
    )
  }

  it('are right for dynamic points, indexed or not', async () => {
    const seen = imitateAngle()
    const stage = await mount(null, options)
    for (const kind of [
      { dynamic: 'position' },
      { dynamic: 'color', range: [100, 1500] },
      { dynamic: 'position', first: 0 },
      { dynamic: 'color', first: 100 },
      { dynamic: 'position', first: 0, range: [48, 1500] },
    ]) {
      await stage.update(
        <>
          <Pickable id="cloud" indexed>
            <primitive object={cloud(kind)} />
          </Pickable>
          <Outline color="blue" width={3} />
        </>,
      )
      const name = JSON.stringify(kind)
      const drawn = framesSelecting(stage, { id: 'cloud', indices: [500] })
      const indexAt = (x, y) => Math.floor(y / 2) * 48 + Math.floor(x / 2)
      for (const at of [
        [1, 1],
        [41, 21],
        [90, 50],
        [7, 63],
      ]) {
        const expected = drawn.before.at(...at)[0] > 0 ? indexAt(...at) : undefined
        expect.soft(stage.picker.pickSync(...at)?.index, name).toBe(expected)
      }
      expect.soft(wrongOutline(drawn, { inside: (x, y) => indexAt(x, y) === 500 }), name).toEqual([])
      // A region this large is drawn without culling.
      const [{ indices }] = await stage.picker.pickRect({ x: 0, y: 0, width: 96, height: 40 })
      const shown = Array.from({ length: 960 }, (_, at) => at).filter(
        (at) => drawn.before.at((at % 48) * 2, Math.floor(at / 48) * 2)[0] > 0,
      )
      expect.soft(String(indices) === String(shown), name).toBe(true)
    }
    expect(seen.draws).toBeGreaterThan(20)
  })
})

describe('the copy of the canvas’s depth', () => {
  const scene = (more) => (
    <>
      <Tile id="red" />
      <Tile id="lime" color="lime" position={[1, 1, 1]} />
      <Outline />
      {more}
    </>
  )

  it('is tried again with no stencil when the first format is refused, and stays so', async () => {
    const tried = []
    wrap('blitFramebuffer', (call, args, gl) => {
      const [target, type] = [gl.DRAW_FRAMEBUFFER, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE]
      const hasStencil = gl.getFramebufferAttachmentParameter(target, gl.STENCIL_ATTACHMENT, type) !== gl.NONE
      const bits = gl.getFramebufferAttachmentParameter(
        target,
        gl.DEPTH_ATTACHMENT,
        gl.FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE,
      )
      tried.push(`${bits} ${hasStencil}`)
      // A depth cannot be filtered, so this raises the error that WebKit does. Chromium would refuse the other format.
      if (hasStencil) call(...args.with(-1, gl.LINEAR))
    })
    const stage = await mount(scene(), { ...options, initial: { selection: [{ id: 'red' }] } })
    stage.draw()
    stage.draw()
    expect(tried).toEqual(['24 true', '24 false', '24 false'])
    // The scene, the mask and the line's three passes: nothing is drawn again for its depth.
    expect(stage.three().gl.info.render.calls).toBe(2 + 1 + 3)
  })

  it('comes before anything else is drawn, and once, with two outlines and an image effect', async () => {
    const calls = []
    wrap([...DRAWS, 'clear', 'clearBufferuiv', 'copyTexSubImage2D', 'blitFramebuffer'], (call, args, gl, name) => {
      const isDepthCopy = name === 'blitFramebuffer' && args[8] === gl.DEPTH_BUFFER_BIT
      calls.push(
        isDepthCopy
          ? 'depth'
          : gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) || name.startsWith('copy')
            ? 'elsewhere'
            : 'canvas',
      )
      call()
    })
    const more = (
      <>
        <ImageEffect effect={{ apply: blit }} order={-1} />
        <Outline of={[{ id: 'lime' }]} hidden="show" order={-2} />
        <Outline of={[{ id: 'lime' }]} hidden="hide" />
      </>
    )
    // With a stencil, every browser takes the first format that is tried.
    const canvas = { ...FLAT_VIEW, gl: { stencil: true } }
    const stage = await mount(scene(more), { ...options, canvas, initial: { selection: [{ id: 'red' }] } })
    for (let frame = 0; frame < 2; frame++) {
      calls.length = 0
      stage.draw()
      expect(calls.slice(0, 4)).toEqual(['canvas', 'canvas', 'canvas', 'depth'])
      expect(calls.lastIndexOf('depth')).toBe(3)
    }
  })
})

describe('a driver that compiles in the background', () => {
  const COMPLETION = 0x91b1
  const QUERIES = ['getProgramParameter', 'getProgramInfoLog', 'getUniformLocation', 'getAttribLocation', 'useProgram']

  /** The library's programs stay unfinished until they are let go. The app's own are ready at once. */
  function slowDriver() {
    const driver = { pending: new Set(), polled: new Set(), blocked: [], finish: () => driver.pending.clear() }
    const sourceOf = keepSources()
    supply('KHR_parallel_shader_compile', { COMPLETION_STATUS_KHR: COMPLETION })
    wrap('linkProgram', (call, [program]) => {
      call()
      if (writesIds(sourceOf(program)) || sourceOf(program).includes('targetOrigin')) driver.pending.add(program)
    })
    wrap(QUERIES, (call, [program, asked], _, name) => {
      if (asked === COMPLETION) return driver.polled.add(program) && !driver.pending.has(program)
      if (driver.pending.delete(program))
        driver.blocked.push(`${name} of ${writesIds(sourceOf(program)) ? 'ids' : 'the line'}`)
      return call()
    })
    driver.isPolling = (count) =>
      vi.waitUntil(
        () => driver.blocked.length > 0 || [...driver.pending].filter((one) => driver.polled.has(one)).length >= count,
        { timeout: 20_000 },
      )
    return driver
  }

  const live = { ...options, canvas: { ...FLAT_VIEW, frameloop: 'demand' }, layer: { hover: true } }
  const scene = (more) => (
    <>
      <Tile id="red" />
      <Outline color="blue" width={3} />
      {more}
    </>
  )
  const hovered = (stage) => stage.store.getState().hovered?.id
  const isOutlined = (stage) => String(stage.shown().at(26, 36)) === '0,0,255,255'
  const leave = () => commands.mouse([['move', 400, 400]])

  it('is polled, while the outline and hover wait for it', async () => {
    const driver = slowDriver()
    await leave()
    const stage = await mount(scene(), live)
    // One program for the ids, and three for the line.
    await driver.isPolling(4)
    const plain = stage.shown()
    stage.store.getState().select('red')
    await commands.mouse([['move', ...stage.client(48, 36)]])
    await frames(4)
    expect([driver.blocked, hovered(stage), changedPixels(plain, stage.shown())]).toEqual([[], undefined, []])
    driver.finish()
    await vi.waitUntil(() => hovered(stage) === 'red' && isOutlined(stage), { timeout: 20_000 })
    expect([driver.blocked, driver.pending.size]).toEqual([[], 0])
  })

  it('is not waited for by an outline in the first frame, nor by hover over a model that has just arrived', async () => {
    const driver = slowDriver()
    await leave()
    const stage = await mount(scene(), { ...live, initial: { selection: [{ id: 'red' }] } })
    await driver.isPolling(4)
    driver.finish()
    await commands.mouse([['move', ...stage.client(48, 36)]])
    await vi.waitUntil(() => hovered(stage) === 'red' && isOutlined(stage), { timeout: 20_000 })
    expect(driver.blocked).toEqual([])

    await stage.update(
      scene(<Tile id="lime" color="lime" size={[1, 1]} position-z={1} material={{ alphaTest: 0.5 }} />),
    )
    await driver.isPolling(1)
    driver.finish()
    await vi.waitUntil(() => hovered(stage) === 'lime', { timeout: 20_000 })
    expect(driver.blocked).toEqual([])
  })
})

it('takes derivatives before any discard and outside every branch', async () => {
  const sourceOf = keepSources()
  const drawn = new Set()
  wrap(DRAWS, (call, _, gl) => {
    drawn.add(sourceOf(gl.getParameter(gl.CURRENT_PROGRAM)))
    call()
  })
  const ownDepth = new ShaderMaterial({
    fragmentShader: `
      #define CUT(x) if (x < 0.0) discard
      float cut(float x) { if (x < 0.0) { discard ; } return x; }
      void main() { CUT(gl_FragCoord.y); gl_FragDepth = gl_FragCoord.z; gl_FragColor = vec4(cut(gl_FragCoord.x)); }`,
  })
  const stage = await mount(
    <Pickable id="red">
      <Card material={{ alphaTest: 0.5 }} />
      <mesh material={ownDepth}>
        <planeGeometry />
      </mesh>
    </Pickable>,
    options,
  )
  expect(stage.picker.pickSync(48, 36).id).toBe('red')
  expect(drawn.size).toBe(2)
  for (const source of drawn) {
    const fragment = source.slice(source.indexOf('r3p_texel'))
    const [own, tail] = fragment.split('#undef main')
    const hasOwnDepth = own.includes('#define r3p_OWN_DEPTH')
    const main = tail
      .slice(tail.indexOf('void main'))
      .replace(hasOwnDepth ? '' : /#ifdef r3p_OWN_DEPTH[^]*gl_FragDepth.*/, '')
    // Everything up to the last derivative must be run by every pixel.
    const before = /^[^]*(r3p_detailAt|fwidth|dFd[xy])\(/.exec(main)[0]
    const run = before.replaceAll(/^\s*#.*/gm, '') + (before.includes('r3p_ownMain') ? own : '')
    expect(run).not.toMatch(/\bdiscard\b/)
    expect(before.replaceAll(/^\s*#.*/gm, '')).not.toMatch(/\b(if|for|while)\b|[?&|][^;]*(r3p_detailAt|fwidth)\(/)
    expect(/r3p_detailAt\([^]*dFdy/.exec(tail)[0]).not.toMatch(/\bif\b/)
  }
})
