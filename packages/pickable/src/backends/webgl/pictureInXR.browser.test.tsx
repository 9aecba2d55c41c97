import { ImageEffect } from 'react-three-pickable'
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js'
import { testHeadset } from '../../testing/contract/headset.tsx'
import { WEBGL } from '../../testing/webglBackend.ts'

// One of three's own passes, which renders with a camera. It mirrors the image, and shades it from left to right.
const pass = new ShaderPass({
  uniforms: { tDiffuse: { value: null } },
  vertexShader:
    'varying vec2 at; void main() { at = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
  fragmentShader: `uniform sampler2D tDiffuse; varying vec2 at;
    void main() { gl_FragColor = texture2D(tDiffuse, vec2(1.0 - at.x, at.y)) * vec4(vec3(0.5 + at.x / 2.0), 1.0); }`,
})

testHeadset(
  WEBGL,
  <ImageEffect effect={{ apply: (renderer, source, destination) => pass.render(renderer, destination, source) }} />,
)
