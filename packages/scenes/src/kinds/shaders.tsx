import { useLayoutEffect, type ReactElement } from 'react'
import {
  MeshBasicMaterial,
  RawShaderMaterial,
  ShaderMaterial,
  type IUniform,
  type ShaderMaterialParameters,
  type WebGLProgramParametersWithUniforms,
} from 'three'
import * as glsl from './glsl.ts'
import { NEEDS_GLSL, NEEDS_HOOK, type Kind, type KindProps } from './Kind.ts'
import { HUES } from './legend.ts'
import { Backdrop, checkers, Named, OnBackdrop, SUBJECT_ON_BACKDROP, useOnce, WITH_OTHER } from './parts.tsx'

function shaderKind(name: string, Type: typeof ShaderMaterial, parameters: ShaderMaterialParameters): Kind {
  function Shaded({ changed }: KindProps): ReactElement {
    const material = useOnce(
      () => new Type({ ...parameters, uniforms: { phase: { value: 0 }, texture: { value: checkers(3) } } }),
    )
    return (
      <OnBackdrop>
        <mesh material={material} material-uniforms-phase-value={Number(changed)}>
          <planeGeometry args={[5, 3, 24, 1]} />
        </mesh>
      </OnBackdrop>
    )
  }
  return { name, Scene: Shaded, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_GLSL }
}

function shiftBy(shader: WebGLProgramParametersWithUniforms, shift: IUniform<number>): void {
  shader.uniforms.shift = shift
  shader.vertexShader = `uniform float shift;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    '#include <begin_vertex>\ntransformed.x += shift;',
  )
}

function KeptShader({ changed }: KindProps): ReactElement {
  const material = useOnce(() => {
    const hooked = new MeshBasicMaterial({ color: HUES.red })
    hooked.onBeforeCompile = (shader) => {
      shiftBy(shader, { value: -2 })
      hooked.userData.shader = shader
    }
    return hooked
  })
  useLayoutEffect(() => {
    if (material.userData.shader) material.userData.shader.uniforms.shift.value = changed ? 2 : -2
  }, [material, changed])
  return (
    <OnBackdrop>
      <mesh material={material}>
        <circleGeometry args={[1.4]} />
      </mesh>
    </OnBackdrop>
  )
}

class PrivateMaterial extends MeshBasicMaterial {
  readonly #shift = { value: 0 }
  #hidden = false

  constructor() {
    super({ color: HUES.red })
  }

  set shift(value: number) {
    this.#shift.value = value
  }

  get shift(): number {
    return this.#shift.value
  }

  /** three reads this on every material. */
  get isMeshDistanceMaterial(): boolean {
    return this.#hidden
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    shiftBy(shader, this.#shift)
  }

  override customProgramCacheKey(): string {
    return `private ${this.#hidden}`
  }
}

function PrivateFields({ changed }: KindProps): ReactElement {
  return (
    <OnBackdrop>
      <mesh material={useOnce(() => new PrivateMaterial())} material-shift={changed ? 2 : -2}>
        <circleGeometry args={[1.4]} />
      </mesh>
    </OnBackdrop>
  )
}

const PER_OBJECT: ShaderMaterialParameters = {
  vertexShader: /* glsl */ `
    uniform float shift;
    void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vec3(shift, 0.0, 0.0), 1.0); }`,
  fragmentShader: /* glsl */ `
    uniform float green;
    void main() { gl_FragColor = vec4(mix(vec3(0.94, 0.29, 0.29), vec3(0.25, 0.78, 0.31), green), 1.0); }`,
}

function PerObjectUniforms({ changed }: KindProps): ReactElement {
  const uniforms = useOnce(() => ({ shift: { value: 0 }, green: { value: 0 } }))
  const material = useOnce(() => new ShaderMaterial({ ...PER_OBJECT, uniforms }))
  const setFor = (green: number): void => {
    uniforms.green.value = green
    uniforms.shift.value = green === Number(changed) ? -2 : 2
    material.uniformsNeedUpdate = true
  }
  return (
    <>
      <Backdrop />
      {['subject', 'other'].map((id, green) => (
        <Named key={id} id={id}>
          <mesh material={material} onBeforeRender={() => setFor(green)}>
            <circleGeometry args={[1.4]} />
          </mesh>
        </Named>
      ))}
    </>
  )
}

export const SHADER_KINDS: Kind[] = [
  shaderKind('ShaderMaterial, GLSL 1', ShaderMaterial, glsl.WAVE_GLSL1),
  shaderKind('ShaderMaterial, GLSL 3', ShaderMaterial, glsl.WAVE_GLSL3),
  shaderKind('RawShaderMaterial, GLSL 1', RawShaderMaterial, glsl.RAW_GLSL1),
  shaderKind('RawShaderMaterial, GLSL 3', RawShaderMaterial, glsl.RAW_GLSL3),
  shaderKind('A uniform named texture', RawShaderMaterial, glsl.RAW_WITH_GLSL3_NAMES),
  shaderKind('discard', ShaderMaterial, glsl.DISCARD),
  shaderKind('gl_FragCoord', ShaderMaterial, glsl.SCREEN_STRIPES),
  { ...shaderKind('gl_FragDepth', ShaderMaterial, glsl.OWN_DEPTH), outline: { coveredUnseen: true } },
  shaderKind('Clip-space quad', ShaderMaterial, glsl.CLIP_SPACE),
  { name: 'onBeforeCompile', Scene: KeptShader, legend: SUBJECT_ON_BACKDROP, notOnWebGpuRenderer: NEEDS_HOOK },
  {
    name: 'Material with private fields',
    Scene: PrivateFields,
    legend: SUBJECT_ON_BACKDROP,
    notOnWebGpuRenderer: NEEDS_HOOK,
  },
  { name: 'Per-object uniforms', Scene: PerObjectUniforms, legend: WITH_OTHER, notOnWebGpuRenderer: NEEDS_GLSL },
]
