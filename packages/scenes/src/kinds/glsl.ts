import { GLSL3, type ShaderMaterialParameters } from 'three'

// Each shader has a `phase` uniform, which is 0 at first and 1 after the change.

const RED = 'vec4(0.94, 0.29, 0.29, 1.0)'
const WAVED =
  'projectionMatrix * modelViewMatrix * vec4(position + vec3(0.0, sin(position.x * 1.5 + phase * 3.0), 0.0), 1.0)'
const IN_HOLE = 'length(vUv - vec2(0.3 + phase * 0.4, 0.5)) < 0.2'
const MATRICES = 'uniform mat4 projectionMatrix, modelViewMatrix;'

const FLAT_VERTEX = /* glsl */ `
varying vec2 vUv;
void main() {
  vUv = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`

export const WAVE_GLSL1: ShaderMaterialParameters = {
  vertexShader: /* glsl */ `
    uniform float phase;
    void main() { gl_Position = ${WAVED}; }`,
  fragmentShader: /* glsl */ `void main() { gl_FragColor = ${RED}; }`,
}

export const WAVE_GLSL3: ShaderMaterialParameters = {
  glslVersion: GLSL3,
  vertexShader: WAVE_GLSL1.vertexShader,
  fragmentShader: /* glsl */ `
    layout(location = 0) out highp vec4 result;
    void paint(out vec4 color) { color = ${RED}; }
    void main(void) { paint(result); }`,
}

export const RAW_GLSL1: ShaderMaterialParameters = {
  vertexShader: /* glsl */ `
    ${MATRICES}
    uniform mediump float phase;
    attribute vec3 position;
    attribute vec2 uv;
    varying vec2 vUv;
    void main() { vUv = uv; gl_Position = ${WAVED}; }`,
  fragmentShader: /* glsl */ `
    precision mediump float;
    uniform float phase;
    varying vec2 vUv;
    void main() {
      if (${IN_HOLE}) discard;
      gl_FragColor = ${RED};
    }`,
}

export const RAW_GLSL3: ShaderMaterialParameters = {
  glslVersion: GLSL3,
  vertexShader: /* glsl */ `
    ${MATRICES}
    uniform float phase;
    in vec3 position;
    in vec2 uv;
    out vec2 vUv;
    void main() { vUv = uv; gl_Position = ${WAVED}; }`,
  fragmentShader: /* glsl */ `
    precision highp float;
    uniform float phase;
    in vec2 vUv;
    out vec4 result;
    void main() {
      result = ${RED};
      if (${IN_HOLE}) result.a = 0.0;
    }`,
  transparent: true,
}

/** `texture` and `round` are free names in GLSL 1 and built-in functions in GLSL 3. */
export const RAW_WITH_GLSL3_NAMES: ShaderMaterialParameters = {
  vertexShader: RAW_GLSL1.vertexShader,
  fragmentShader: /* glsl */ `
    precision mediump float;
    uniform float phase;
    uniform sampler2D texture;
    varying vec2 vUv;
    float round(float value) { return floor(value + 0.5); }
    void main() {
      if (round(texture2D(texture, vUv).r) == phase) discard;
      gl_FragColor = ${RED};
    }`,
}

export const DISCARD: ShaderMaterialParameters = {
  vertexShader: FLAT_VERTEX,
  fragmentShader: /* glsl */ `
    uniform float phase;
    varying vec2 vUv;
    void main() {
      if (${IN_HOLE}) discard;
      gl_FragColor = ${RED};
    }`,
}

export const SCREEN_STRIPES: ShaderMaterialParameters = {
  vertexShader: FLAT_VERTEX,
  fragmentShader: /* glsl */ `
    uniform float phase;
    void main() {
      if (mod(floor(gl_FragCoord.x / 11.0) + floor(gl_FragCoord.y / 13.0), 2.0) == phase) discard;
      gl_FragColor = ${RED};
    }`,
}

/** One half writes a depth behind the backdrop. */
export const OWN_DEPTH: ShaderMaterialParameters = {
  vertexShader: FLAT_VERTEX,
  fragmentShader: /* glsl */ `
    uniform float phase;
    varying vec2 vUv;
    void main() {
      gl_FragDepth = step(0.5, vUv.x) == phase ? 0.999 : gl_FragCoord.z;
      gl_FragColor = ${RED};
    }`,
}

/** It ignores the camera, as a full-screen quad does. */
export const CLIP_SPACE: ShaderMaterialParameters = {
  vertexShader: /* glsl */ `
    uniform float phase;
    void main() { gl_Position = vec4(uv * 0.8 - 0.9 + phase, 0.0, 1.0); }`,
  fragmentShader: WAVE_GLSL1.fragmentShader,
}
