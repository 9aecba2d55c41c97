import { ShaderChunk, ShaderLib } from 'three'
import { describe, expect, it } from 'vitest'
import { withoutLighting } from '../idPass/rewriteShaders.ts'
import { preprocess } from './preprocess.ts'
import { withIncludes, withoutComments } from './source.ts'
import { tracePosition } from './tracePosition.ts'

const defined = (name) => ({ ON: true, OFF: false })[name]

describe('preprocess', () => {
  it.each([
    ['#ifdef ON|a|#else|b|#endif', 'a'],
    ['#ifndef ON|a|#else|b|#endif', 'b'],
    ['#ifdef MAYBE|a|#else|b|#endif', '{a}{b}'],
    ['#if defined(OFF)|a|#elif defined ON|b|#else|c|#endif', 'b'],
    ['#ifdef MAYBE|a|#elif defined(ON)|b|#else|c|#endif', '{a}{b}'],
    ['#ifdef ON|a|#elif defined(OFF)|b|#elif defined(ON)|c|#endif', 'a'],
    ['#if defined(MAYBE) && defined(OFF)|a|#endif|b', 'b'],
    ['#if !defined(OFF) && defined(ON)|a|#endif', 'a'],
    ['#if (defined(ON) && defined(ON))|a|#endif', '{a}'],
    ['#if COUNT > 0|a|#endif', '{a}'],
    ['#ifdef OFF|#ifdef MAYBE|a|#else|b|#endif|#endif|c', 'c'],
    ['#define OFF|#ifdef OFF|a|#endif', '{a}'],
    ['#undef ON|#ifdef ON|a|#endif', '{a}'],
  ])('turns %s into %s', (lines, code) => {
    expect(preprocess(lines.replaceAll('|', '\n'), defined).code.replaceAll('\n', '')).toBe(code)
  })

  it('takes either side of an or', () => {
    expect(preprocess('#if defined(MAYBE) || defined(ON)\na\n#endif', defined).code).toBe('a\n')
  })

  it('lists the macros that may be compiled, with their continued lines', () => {
    const { macros } = preprocess('#define A(x) x \\\n+ 1\n#ifdef OFF\n#define B\n#endif', defined)
    expect(macros).toEqual([{ name: 'A', body: '(x) x + 1' }])
  })
})

describe('tracePosition', () => {
  const trace = ({ head = '', middle = '', end = '' }) =>
    tracePosition(
      `${head}
      void main() {
        vec3 transformed = vec3(position);
        ${middle}
        vec4 mvPosition = modelViewMatrix * vec4(transformed, 1.0);
        gl_Position = projectionMatrix * mvPosition;
        ${end}
      }`,
      defined,
    ).position

  it.each([
    {},
    { middle: 'vec3 other = transformed; other.x += 1.0;' },
    { middle: '\n#ifdef OFF\ntransformed.x += 1.0;\n#endif\n' },
    { end: 'transformed *= 2.0; vDepth = -mvPosition.z;' },
    { end: 'if (gl_Position.w == 1.0) vFlat = 1.0;' },
    { head: 'float twice(float x) { x *= 2.0; return x; }' },
    { head: 'vec3 twice(vec3 position) { position *= 2.0; return position; }' },
    { head: '#define HALF(x) (0.5 * (x))', middle: 'vShade[int(transformed.x)] = HALF(transformed.y);' },
    { head: 'struct Light { vec3 position; };' },
  ])('finds the usual path through %j', (parts) => expect(trace(parts)).toBe('PVMp'))

  it.each([
    { middle: 'transformed.x += 1.0;' },
    { middle: 'transformed[1]++;' },
    { middle: '--transformed.y;' },
    { middle: 'transformed = transformed.zyx;' },
    { middle: 'transformed = bend(transformed);' },
    { middle: 'if (uv.x > 0.5) transformed = normal;' },
    { middle: 'for (int i = 0; i < 2; i++) { transformed *= 2.0; }' },
    { middle: '\n#ifdef MAYBE\ntransformed = normal;\n#endif\n' },
    { middle: 'vec3 other = (transformed *= 2.0);' },
    { middle: 'modf(normal, transformed);' },
    { head: 'void bend(inout vec3 p) { p.x = 0.0; }', middle: 'bend(transformed);' },
    { head: 'void nudge() { gl_Position.x += 1.0; }', end: 'nudge();' },
    { head: '#define BEND transformed.x += 1.0', middle: 'BEND;' },
    { head: '#define BEND(p) p.x += 1.0', middle: 'BEND(transformed);' },
    { head: '#define position (position * 2.0)' },
    { middle: 'mat4 projectionMatrix = mat4(1.0);' },
    { middle: 'if (uv.x > 0.5) { gl_Position = vec4(position, 1.0); return; }' },
    { end: 'gl_Position.xy *= 2.0;' },
    { end: 'gl_Position = vec4(gl_Position.xyz, 1.0);' },
    { end: 'vIndex = float(gl_InstanceID);' },
    { middle: 'transformed[axes[0]] += 2.;' },
    { middle: 'vec3 other = (vec4(transformed, 10)).xyz; transformed = other;' },
    { middle: 'mat4 unused, modelViewMatrix;' },
    { middle: 'if (uv.x > 0.5) return;' },
    { middle: 'transformed = vec3(modelMatrix) * transformed;' },
    { head: '#define INDEX gl_InstanceID', end: 'vIndex = float(INDEX);' },
    { head: '#define vec4(a, b) vec4(a * 2.0, b)' },
    { head: 'uniform Camera { mat4 projectionMatrix; };' },
    { head: 'attribute mat4 modelViewMatrix;' },
    { head: 'uniform vec3 position;' },
  ])('gives up on %j', (parts) => expect(trace(parts)).toBeNull())

  it('tells one product from another', () => {
    expect(trace({ middle: 'transformed = (instanceMatrix * vec4(transformed, 1.0)).xyz;' })).toBe('PVMIp')
  })
})

it.each(['basic', 'lambert', 'phong', 'physical', 'toon', 'matcap'])(
  'leaves the lighting out of three’s %s shader',
  (name) => {
    expect(withoutLighting(ShaderLib[name].fragmentShader, ShaderChunk)).not.toContain('opaque_fragment')
  },
)

describe('three’s own steps', () => {
  const on = new Set(['USE_SKINNING', 'USE_MORPHTARGETS', 'USE_BATCHING', 'USE_DISPLACEMENTMAP'])
  const known = (name) => (name.startsWith('USE_') ? on.has(name) : undefined)
  const source = withoutComments(withIncludes(ShaderLib.physical.vertexShader, ShaderChunk))

  it('are all in the path', () => expect(tracePosition(source, known).position).toBe('PVMBDSTp'))

  it.each([
    ['vec4 skinVertex', 'boneMatX[3].x += 1.0; $&'],
    ['mat4 boneMatX', 'vec4 skinIndex = skinIndex.yxzw; $&'],
    ['transformed *= morph', 'float morphTargetBaseInfluence = 3.0; $&'],
    ['transformed *= morph', 'if (uv.x > 0.5) $&'],
    ['transformed += normalize', 'float displacementScale = 9.0; $&'],
    ['return mat4( v1, v2, v3, v4 )', '$& * 2.0'],
    ['return texelFetch( morphTargetsTexture', 'return 2.0 * texelFetch( morphTargetsTexture'],
  ])('are not trusted when %s becomes %s', (from, to) => {
    expect(source).toContain(from)
    expect(tracePosition(source.replace(from, to), known).position).toBeNull()
  })
})
