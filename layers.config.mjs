import { defineConfig } from 'oxlint'

const SOURCE = 'packages/pickable/src'
const TESTS = ['**/*.test.{ts,tsx}', '**/*.stories.tsx', '**/src/testing/**']

const THREE = ['three', 'three/addons/**']
const WEBGPU = ['three/webgpu', 'three/tsl']
const REACT = ['react', 'react-dom', 'zustand/*']
const FIBER = [...REACT, '@react-three/fiber']

const DRAWING = ['base', 'backend', 'scene']
const CORE = [
  ...DRAWING,
  'store',
  'features',
  'hitSource',
  'picking',
  'highlight',
  'debug',
  'joints',
  'input',
  'coreEntry',
]

/**
 * What each part of the library may import, besides itself and three. A file belongs to the first layer that it matches.
 * @type {Record<string, { files: string, layers: string[], packages?: string[] }>}
 */
const LAYERS = {
  coreEntry: { files: 'core/index.ts', layers: [...CORE, 'gizmo', 'models', 'backends', 'webgl'] },

  // Only an interface, by which the rest reaches code that is loaded on demand.
  extension: { files: 'core/Extension.ts', layers: CORE },
  base: { files: 'core/{*,compat/**}', layers: [] },
  store: { files: 'core/store/**', layers: ['base', 'extension'], packages: ['zustand/vanilla'] },
  backend: { files: 'core/backend/**', layers: ['base'] },
  scene: { files: 'core/scene/**', layers: ['base', 'backend'] },
  features: { files: 'core/features/**', layers: [...DRAWING, 'store'] },
  // All that input knows of picking.
  hitSource: {
    files: 'core/{input/HitSource,input/cameraOf,picking/ResolvedHit}.ts',
    layers: [...DRAWING, 'store', 'picking'],
  },
  picking: { files: 'core/picking/**', layers: [...DRAWING, 'store', 'hitSource', 'features', 'extension'] },
  highlight: { files: 'core/highlight/**', layers: [...DRAWING, 'store', 'features'] },
  debug: { files: 'core/debug/**', layers: [...DRAWING, 'store', 'hitSource', 'picking', 'highlight'] },
  models: { files: 'core/models/**', layers: ['base', 'store', 'features'] },
  joints: { files: 'core/joints/**', layers: ['base', 'store'] },
  input: { files: 'core/input/**', layers: ['base', 'store', 'hitSource', 'joints'] },
  gizmo: { files: 'core/gizmo/**', layers: [...DRAWING, 'store', 'picking', 'joints', 'input'] },
  testPointer: { files: 'core/testPointer/**', layers: ['base', 'store', 'hitSource', 'input'] },
  voxels: { files: 'core/voxels/**', layers: ['base', 'store'] },
  urdf: { files: 'core/urdf/**', layers: ['base'] },

  // The shaders that only the voxels use.
  atlasTiles: { files: 'backends/webgl/atlasTiles.ts', layers: [] },
  // WebGPURenderer's fallback is read as any WebGL2 context is.
  readback: { files: 'backends/webgl/idPass/Readback.ts', layers: ['base'] },
  webgl: { files: 'backends/webgl/**', layers: [...DRAWING, 'backends', 'readback'] },
  webgpu: { files: 'backends/webgpu/**', layers: [...DRAWING, 'backends', 'readback'], packages: WEBGPU },
  backends: {
    files: 'backends/*',
    layers: [...DRAWING, 'store', 'features', 'hitSource', 'picking', 'highlight', 'extension', 'webgl'],
  },

  // Public, and free of fiber, which the panels must not bring in.
  storeHooks: { files: 'react/{hooks.ts,PickingProvider.tsx}', layers: [...CORE, 'react'], packages: REACT },
  react: { files: 'react/**', layers: [...CORE, 'models', 'backends', 'webgl', 'storeHooks'], packages: FIBER },
  mainEntry: { files: 'index.ts', layers: [...CORE, 'models', 'react', 'storeHooks'] },
  webgpuEntry: {
    files: 'webgpu/**',
    layers: [...CORE, 'backends', 'webgpu', 'react', 'storeHooks', 'mainEntry'],
    packages: [...FIBER, ...WEBGPU],
  },
  gizmoEntry: { files: 'gizmo/**', layers: [...CORE, 'gizmo', 'react'], packages: FIBER },
  testingEntry: { files: 'testingEntry/**', layers: [...CORE, 'testPointer', 'react'], packages: ['react'] },

  // These use only what is public, and their own algorithms.
  uiEntry: { files: 'ui/**', layers: ['coreEntry', 'storeHooks'], packages: [...REACT, 'react-{aria,stately}{,/*}'] },
  urdfEntry: { files: 'urdf/**', layers: ['mainEntry', 'urdf'], packages: FIBER },
  voxelsEntry: { files: 'voxels/**', layers: ['mainEntry', 'voxels', 'atlasTiles'], packages: FIBER },
}

/** These may import any package, but the library only by its name, as its users do. */
const USERS = { scenes: 'packages/scenes/**', editor: 'apps/editor/**', bench: 'apps/bench/**' }

const GLSL = /#include|#define|\bgl_[A-Z]|\bvoid main\b|\b[iub]?(vec|mat)[234]\b|\b(uniform|varying) \w+ \w+;/

/** @param {string[]} categories */
const filesOf = (categories) => ({ file: { categories } })

const policies = [
  ...Object.entries(LAYERS).map(([name, { layers, packages = [] }]) => ({
    from: filesOf([name]),
    allow: [{ to: filesOf([name, ...layers]) }, { dependency: { source: [...THREE, ...packages] } }],
  })),
  ...Object.keys(USERS).map((name) => ({
    from: filesOf([name]),
    allow: [
      { to: filesOf([name]) },
      { to: { module: { origin: ['external', 'core'] } } },
      // The plugin cannot find a file past Vite's query.
      { dependency: { source: '../models/*[?]{url,raw}' } },
    ],
  })),
]

export default defineConfig({
  plugins: [],
  categories: { correctness: 'off' },
  ignorePatterns: TESTS,
  jsPlugins: ['eslint-plugin-boundaries', { name: 'eslint-js', specifier: 'oxlint-plugin-eslint' }],
  settings: {
    'boundaries/files-single-match': true,
    'boundaries/files': [
      { category: 'tests', pattern: TESTS },
      ...Object.entries(LAYERS).map(([category, { files }]) => ({ category, pattern: `${SOURCE}/${files}` })),
      ...Object.entries(USERS).map(([category, pattern]) => ({ category, pattern })),
    ],
  },
  overrides: [
    {
      files: ['packages/{pickable,scenes}/src/**', 'apps/*/src/**'],
      rules: {
        'boundaries/no-unknown-files': 'error',
        'boundaries/dependencies': [
          'error',
          {
            default: 'disallow',
            checkAllOrigins: true,
            checkUnknownLocals: true,
            message: '{{ from.file.categories.[0] }} may not import {{ dependency.source }}. See layers.config.mjs.',
            policies,
          },
        ],
      },
    },
    {
      files: [`${SOURCE}/core/**`],
      rules: {
        'eslint-js/no-restricted-syntax': [
          'error',
          {
            selector: "CallExpression[callee.property.name='getContext']",
            message: 'GPU calls belong in backends/.',
          },
          {
            selector: `Literal[value=${GLSL}], TemplateElement[value.raw=${GLSL}]`,
            message: 'Shader source belongs in backends/.',
          },
        ],
      },
    },
  ],
})
