import { P_SESSION, XRWebGLBinding, XRWebGLLayer } from 'iwer'

// iwer draws a session on the page's canvas, so code that paints there seems to work. A headset gives it pixels of its
// own. These are the two kinds of layer that do, with the eyes side by side.

/** Leaves the bindings as they were, since three remembers them. */
function aside(gl, work) {
  const names = ['READ_FRAMEBUFFER', 'DRAW_FRAMEBUFFER', 'RENDERBUFFER']
  const [read, draw, renderbuffer] = names.map((name) => gl.getParameter(gl[`${name}_BINDING`]))
  const texture = gl.getParameter(gl.TEXTURE_BINDING_2D)
  const scissorTest = gl.isEnabled(gl.SCISSOR_TEST)
  gl.disable(gl.SCISSOR_TEST)
  const result = work()
  if (scissorTest) gl.enable(gl.SCISSOR_TEST)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read)
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw)
  gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
  gl.bindTexture(gl.TEXTURE_2D, texture)
  return result
}

function makeTexture(gl, format, { width, height }) {
  return aside(gl, () => {
    const texture = gl.createTexture()
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height)
    return texture
  })
}

function makeRenderbuffer(gl, format, samples, { width, height }) {
  return aside(gl, () => {
    const renderbuffer = gl.createRenderbuffer()
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height)
    return renderbuffer
  })
}

/** Calls back with the texture bound for drawing and for reading. */
function withTexture(gl, texture, work) {
  return aside(gl, () => {
    const framebuffer = gl.createFramebuffer()
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    const result = work()
    gl.deleteFramebuffer(framebuffer)
    return result
  })
}

function readTexture(gl, texture, { width, height }) {
  const data = new Uint8Array(width * height * 4)
  withTexture(gl, texture, () => gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data))
  return data
}

/** A tiled GPU really loses what it is told to throw away. */
function loseInvalidated(gl) {
  gl.invalidateFramebuffer = (point, attachments) => {
    const framebuffer = gl.getParameter(gl[`${point === gl.READ_FRAMEBUFFER ? 'READ' : 'DRAW'}_FRAMEBUFFER_BINDING`])
    // ANGLE would put off the resolve that came before, and so resolve what is cleared here.
    gl.deleteSync(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0))
    gl.flush()
    aside(gl, () => {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
      if (attachments.includes(gl.COLOR_ATTACHMENT0)) gl.clearBufferfv(gl.COLOR, 0, [1, 0, 1, 1])
      if (attachments.some((one) => one !== gl.COLOR_ATTACHMENT0)) gl.clearBufferfv(gl.DEPTH, 0, [0])
    })
  }
}

/** As in a browser, a projection layer's textures can be attached only during a frame. */
function refuseBetweenFrames(gl, layer) {
  const textures = layer.swapChain.flatMap(Object.values).filter(Boolean)
  const attach = gl.framebufferTexture2D.bind(gl)
  gl.framebufferTexture2D = (...given) =>
    attach(...given.with(4, !layer.isOpen && textures.includes(given[3]) ? -1 : given[4]))
}

/** Before a frame, iwer clears whichever framebuffer is bound, where a browser clears the session's. */
function withoutClearing({ canvas }) {
  return { canvas, getParameter: () => [], clear() {}, clearColor() {}, clearDepth() {}, clearStencil() {} }
}

/** The classes for `XRWebGLLayer` and `XRWebGLBinding`. Each layer has `open()` and `close()`, to call round a frame. */
export function layerClasses(eye, eyeCount, hasProjectionLayers) {
  const size = { width: eye.width * eyeCount, height: eye.height }
  const viewportOf = (view) => ({ ...eye, x: view.eye === 'right' ? eye.width : 0, y: 0 })

  class Layer extends XRWebGLLayer {
    constructor(session, gl, { antialias = false, stencil = false } = {}) {
      super(session, withoutClearing(gl), { antialias })
      this.gl = gl
      const samples = antialias ? 4 : 0
      const depth = stencil
        ? [gl.DEPTH_STENCIL_ATTACHMENT, makeRenderbuffer(gl, gl.DEPTH24_STENCIL8, samples, size)]
        : [gl.DEPTH_ATTACHMENT, makeRenderbuffer(gl, gl.DEPTH_COMPONENT24, samples, size)]
      this.attachments = [[gl.COLOR_ATTACHMENT0, makeRenderbuffer(gl, gl.RGBA8, samples, size)], depth]
      this.resolved = makeTexture(gl, gl.RGBA8, size)
      Object.defineProperties(this, {
        framebuffer: { value: gl.createFramebuffer() },
        framebufferWidth: { value: size.width },
        framebufferHeight: { value: size.height },
      })
    }

    getViewport = viewportOf

    /** As in a browser, the framebuffer is complete only during a frame. */
    attach(isOpen) {
      const { gl } = this
      aside(gl, () => {
        gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer)
        for (const [point, buffer] of this.attachments)
          gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, isOpen ? buffer : null)
      })
    }

    open() {
      this.attach(true)
    }

    /** Returns the frame's pixels. */
    close() {
      const { gl } = this
      const { width, height } = size
      withTexture(gl, this.resolved, () => {
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer)
        gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
      })
      this.attach(false)
      return readTexture(gl, this.resolved, size)
    }
  }

  class Binding extends XRWebGLBinding {
    constructor(session, gl) {
      super(session, gl)
      Object.assign(this, { session, gl })
    }

    createProjectionLayer({ colorFormat, depthFormat }) {
      const { gl, session } = this
      // iwer runs no frames without a base layer.
      session.updateRenderState({ baseLayer: new XRWebGLLayer(session, withoutClearing(gl)) })
      const swapChain = [0, 1].map(() => ({
        colorTexture: makeTexture(gl, colorFormat, size),
        depthStencilTexture: depthFormat ? makeTexture(gl, depthFormat, size) : null,
      }))
      const layer = {
        textureWidth: size.width,
        textureHeight: size.height,
        ignoreDepthValues: hasProjectionLayers === 'without depth',
        swapChain,
        open() {
          swapChain.reverse()
          layer.isOpen = true
        },
        close() {
          const data = readTexture(gl, swapChain[0].colorTexture, size)
          layer.isOpen = false
          return data
        },
      }
      loseInvalidated(gl)
      refuseBetweenFrames(gl, layer)
      return (session[P_SESSION].projectionLayer = layer)
    }

    getViewSubImage(layer, view) {
      return { ...layer.swapChain[0], viewport: viewportOf(view) }
    }
  }

  return { XRWebGLLayer: Layer, XRWebGLBinding: hasProjectionLayers ? Binding : XRWebGLBinding }
}
