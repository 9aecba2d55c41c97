import { blit, type Effect } from 'react-three-pickable'
import { ShaderMaterial, Vector2 } from 'three'

/** `color` is a GLSL expression for each pixel. */
export function shaderEffect(name: string, color: string): Effect {
  const size = new Vector2()
  const material = new ShaderMaterial({
    uniforms: { size: { value: size } },
    vertexShader: 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position, 1.0); }',
    fragmentShader: `uniform sampler2D tDiffuse; uniform vec2 size; varying vec2 vUv; void main() { gl_FragColor = ${color}; }`,
  })
  return {
    name,
    resize: (width, height) => void size.set(width, height),
    apply: (renderer, source, destination) => blit(renderer, source, destination, material),
    dispose: () => material.dispose(),
  }
}

export const MOSAIC = 'texture2D(tDiffuse, (floor(vUv * size / 10.0) + 0.5) * 10.0 / size)'
export const SCANLINES = 'texture2D(tDiffuse, vUv) * vec4(vec3(0.75 + 0.25 * sin(vUv.y * size.y * 0.8)), 1.0)'
