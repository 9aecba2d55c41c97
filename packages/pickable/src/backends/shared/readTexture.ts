import type { DataTexture, Texture } from 'three'

/** The bytes of a data texture or an image. `undefined` for one that has not loaded, or lives only on the GPU. */
export function readTexture(texture: Texture): { bytes: ArrayLike<number>; stride: number } | undefined {
  const { data, width = 0, height = 0 } = (texture as DataTexture).image ?? {}
  if (width * height === 0 || texture.isRenderTargetTexture || 'isCompressedTexture' in texture) return undefined
  if (data) return { bytes: data, stride: data.length / (width * height) }
  // A 2D canvas would multiply the numbers by the alpha, which in a texture of ids is often 0.
  const gl = document.createElement('canvas').getContext('webgl2')
  if (!gl) return undefined
  const copy = gl.createTexture()
  const bytes = new Uint8Array(width * height * 4)
  gl.bindTexture(gl.TEXTURE_2D, copy)
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE)
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, texture.image as TexImageSource)
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer())
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, copy, 0)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
  gl.getExtension('WEBGL_lose_context')?.loseContext()
  return { bytes, stride: 4 }
}
