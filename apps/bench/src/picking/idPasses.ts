import { ShaderMaterial, WebGLRenderTarget } from 'three'
import type { WebGLRenderer } from 'three'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { keyOf, MISS } from './Method.ts'
import type { Method, Setting } from './Method.ts'
import { POINT_SIZE } from './scatter.ts'

const VERTEX_SHADER = /* glsl */ `
  #include <common>
  #include <batching_pars_vertex>
  #include <skinning_pars_vertex>
  uniform int key;
  flat varying vec3 idColor;
  void main() {
    #include <batching_vertex>
    #include <skinbase_vertex>
    #include <begin_vertex>
    // displacement
    #include <skinning_vertex>
    #include <project_vertex>
    int id = key + 1;
    #if defined(USE_BATCHING)
      id += int(getIndirectIndex(gl_DrawID));
    #elif defined(USE_INSTANCING)
      id += gl_InstanceID;
    #elif defined(POINTS)
      id += gl_VertexID;
      gl_PointSize = float(${(POINT_SIZE * HEIGHT) / 2}) / -mvPosition.z;
    #endif
    idColor = vec3(id & 255, (id >> 8) & 255, id >> 16) / 255.0;
  }`

function idMaterial({ scene }: Setting, displacement: string): ShaderMaterial {
  const key = { value: 0 }
  const material = new ShaderMaterial({
    defines: { POINTS: scene.getObjectByProperty('isPoints', true) !== undefined },
    uniforms: { key },
    vertexShader: VERTEX_SHADER.replace('// displacement', displacement),
    fragmentShader: 'flat varying vec3 idColor; void main() { gl_FragColor = vec4(idColor, 1.0); }',
  })
  material.onBeforeRender = (_renderer, _scene, _camera, _geometry, object) => {
    key.value = keyOf(object)
    material.uniformsNeedUpdate = true
  }
  return material
}

function readId(renderer: WebGLRenderer, target: WebGLRenderTarget, x: number, y: number): number {
  const texel = new Uint8Array(4)
  renderer.readRenderTargetPixels(target, x, y, 1, 1, texel)
  renderer.setRenderTarget(null)
  return (texel[0]! | (texel[1]! << 8) | (texel[2]! << 16)) + MISS
}

/** The usual GPU picker: the scene again with one override material, whole or through a one-pixel camera. */
export function idPassPicker(setting: Setting, extent: 'frame' | 'pixel', displacement: string = ''): Method {
  const { renderer, scene } = setting
  const camera = setting.camera.clone()
  const material = idMaterial(setting, displacement)
  const target = extent === 'frame' ? new WebGLRenderTarget(WIDTH, HEIGHT) : new WebGLRenderTarget(1, 1)
  return {
    pick(x, y) {
      if (extent === 'pixel') camera.setViewOffset(WIDTH, HEIGHT, x, y, 1, 1)
      Object.assign(scene, { overrideMaterial: material, matrixWorldAutoUpdate: false })
      renderer.setRenderTarget(target)
      renderer.render(scene, camera)
      Object.assign(scene, { overrideMaterial: null, matrixWorldAutoUpdate: true })
      return extent === 'frame' ? readId(renderer, target, x, HEIGHT - 1 - y) : readId(renderer, target, 0, 0)
    },
    dispose() {
      target.dispose()
      material.dispose()
    },
  }
}

/** What any GPU picker must pay: clear one pixel and read it. */
export function floorPicker({ renderer }: Setting): Method {
  const target = new WebGLRenderTarget(1, 1)
  return {
    pick() {
      renderer.setRenderTarget(target)
      renderer.clear()
      return readId(renderer, target, 0, 0)
    },
    dispose: () => target.dispose(),
  }
}
