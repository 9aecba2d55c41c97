import { useGLTF } from '@react-three/drei'
import { useLoader } from '@react-three/fiber'
import { GLTFMeshFeaturesExtension, GLTFStructuralMetadataExtension } from '3d-tiles-renderer/three/plugins'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { onTestFinished } from 'vitest'

const tables = (parser) => new GLTFStructuralMetadataExtension(parser)
const features = (parser) => new GLTFMeshFeaturesExtension(parser)

export const loadWithTables = (url) => new GLTFLoader().register(tables).loadAsync(url)

/** Two ways to load property tables. Call `start` in a test, for a hook that takes a URL. */
export const TABLE_LOADERS = [
  { name: 'useGLTF', plugins: [tables], useHook: (url, extend) => useGLTF(url, false, false, extend) },
  {
    name: 'useLoader and the plugin for features too',
    plugins: [tables, features],
    useHook: (url, extend) => useLoader(GLTFLoader, url, extend),
  },
].map(({ name, plugins, useHook }) => ({
  name,
  start() {
    // fiber keeps one loader of each class, which other tests use too.
    const loaders = new Set()
    onTestFinished(() => loaders.forEach((loader) => plugins.forEach((plugin) => loader.unregister(plugin))))
    return function useModel(url) {
      return useHook(url, (loader) => {
        loaders.add(loader)
        for (const plugin of plugins) loader.register(plugin)
      })
    }
  },
}))
