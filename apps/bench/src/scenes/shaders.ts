import { MeshStandardMaterial, ShaderMaterial } from 'three'
import type { PickScene } from '../picking/PickScene.ts'
import { onPickable, spheres } from './meshes.tsx'

const DISPLACEMENT = 'transformed += normal * 0.05 * sin(40.0 * position.y);'
const FRAGMENT_SHADER = 'varying vec2 vUv; void main() { gl_FragColor = vec4(vUv, 0.5, 1.0); }'

export function plainShader(count: number): PickScene {
  const vertexShader = /* glsl */ `
    varying vec2 vUv;
    void main() {
      vUv = uv;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`
  return spheres(count, onPickable, new ShaderMaterial({ vertexShader, fragmentShader: FRAGMENT_SHADER }))
}

export function fragmentHook(count: number): PickScene {
  const material = new MeshStandardMaterial()
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <dithering_fragment>',
      '#include <dithering_fragment>\ngl_FragColor.rgb = 1.0 - gl_FragColor.rgb;',
    )
  }
  return spheres(count, onPickable, material)
}

/** Without a `pickPadding`, nothing says how far the shader moves a vertex. */
export function displacingShader(count: number, pickPadding?: number): PickScene {
  const vertexShader = /* glsl */ `
    varying vec2 vUv;
    void main() {
      vUv = uv;
      vec3 transformed = position;
      ${DISPLACEMENT}
      gl_Position = projectionMatrix * modelViewMatrix * vec4(transformed, 1.0);
    }`
  const material = new ShaderMaterial({ vertexShader, fragmentShader: FRAGMENT_SHADER, userData: { pickPadding } })
  return { ...spheres(count, onPickable, material), displacement: DISPLACEMENT, without: ['Babylon'] }
}
