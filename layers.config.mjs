import { defineConfig } from 'oxlint'

const SOURCE = 'packages/pickable/src'
const TESTS = ['**/*.test.{ts,tsx}', '**/*.stories.tsx', '**/src/testing/**']

const THREE = ['three', 'three/addons/**']
const WEBGPU = ['three/webgpu', 'three/tsl']
const REACT = ['react', 'react-dom', 'zustand/*']
const FIBER = [...REACT, '@react-three/fiber']

const DRAWING = ['base', 'backend', 'scene']
const CORE = [...DRAWING, 'store', 'measure', 'hitSource', 'picking', 'highlight', 'input']
const CENTRE = [...CORE, 'backends', 'react', 'storeHooks']
/** The features that the main entry point has. */
const FEATURES = [
  'joints',
  'models',
  'gizmo',
  'sections',
  'framing',
  'effects',
  'debug',
  'keyboard',
  'snapMarker',
  'pins',
  'xr',
]

/** @type {(folder: string, ...others: string[]) => { files: string, layers: string[], packages: string[] }} */
const feature = (folder, ...others) => ({ files: `${folder}/**`, layers: [...CENTRE, ...others], packages: FIBER })

/**
 * What each part of the library may import, besides itself and three. A file belongs to the first layer that it matches.
 * @type {Record<string, { files: string, layers: string[], packages?: string[] }>}
 */
const LAYERS = {
  base: { files: 'core/{*,compat/**}', layers: [] },
  store: { files: 'core/store/**', layers: ['base'], packages: ['zustand/vanilla'] },
  backend: { files: 'core/backend/**', layers: ['base'] },
  measure: { files: 'core/scene/measure/**', layers: [...DRAWING, 'store'] },
  scene: { files: 'core/scene/**', layers: ['base', 'backend'] },
  // All that input knows of picking.
  hitSource: { files: 'core/{input/HitSource,picking/ResolvedHit}.ts', layers: ['base', 'backend', 'store'] },
  picking: { files: 'core/picking/**', layers: [...DRAWING, 'store', 'measure', 'hitSource'] },
  highlight: { files: 'core/highlight/**', layers: [...DRAWING, 'store'] },
  input: { files: 'core/input/**', layers: ['base', 'store', 'hitSource'] },

  shared: { files: 'backends/shared/**', layers: DRAWING },
  webgl: { files: 'backends/webgl/**', layers: [...DRAWING, 'shared'] },
  webgpu: { files: 'backends/webgpu/**', layers: [...DRAWING, 'shared'], packages: WEBGPU },
  // Where the core is given its backend.
  backends: { files: 'backends/*', layers: [...CORE, 'shared', 'webgl'] },

  // Free of fiber, which the panels must not bring in.
  storeHooks: {
    files: 'react/{context.ts,hooks.ts,useFullId.ts,useList.ts,PickingProvider.tsx}',
    layers: [...CORE, 'backends'],
    packages: REACT,
  },
  react: { files: 'react/**', layers: CENTRE, packages: FIBER },

  // A feature imports the centre, and only the other features that are named here.
  jointHooks: { files: 'joints/hooks.ts', layers: ['store', 'storeHooks', 'joints'], packages: REACT },
  joints: feature('joints'),
  xr: feature('xr'),
  models: feature('models'),
  gizmo: feature('gizmo', 'joints'),
  framing: feature('framing'),
  sections: feature('sections'),
  effects: feature('effects', 'webgl'),
  debug: feature('debug'),
  keyboard: feature('keyboard'),
  snapMarker: feature('snapMarker'),
  pins: feature('pins'),
  testPointer: feature('testPointer'),
  urdf: feature('urdf', 'mainEntry'),
  voxels: feature('voxels', 'mainEntry', 'webgl'),
  webgpuEntry: { ...feature('webgpu', 'webgpu', 'effects', 'mainEntry'), packages: [...FIBER, ...WEBGPU] },
  ui: {
    files: 'ui/**',
    layers: ['coreEntry', 'store', 'storeHooks', 'jointHooks'],
    packages: [...REACT, 'react-{aria,stately}{,/*}'],
  },

  coreEntry: { files: 'core.ts', layers: [...CORE, ...FEATURES, 'backends', 'webgl'] },
  mainEntry: { files: 'index.ts', layers: [...CENTRE, ...FEATURES, 'jointHooks', 'coreEntry'] },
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
