import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { libraryRoot, workspaceRoot } from './workspace.mjs'

// Inside the library, so that the declarations find its packages.
const APP = mkdtempSync(join(libraryRoot, '.scratch-typed-app-'))
const INSTALLED = join(APP, 'node_modules/react-three-pickable')

function tsc(...options) {
  const program = join(workspaceRoot, 'node_modules/typescript/bin/tsc')
  const { status, stdout } = spawnSync(process.execPath, [program, ...options], { encoding: 'utf8' })
  return [status, stdout]
}

beforeAll(() => {
  const project = join(libraryRoot, 'tsconfig.build.json')
  expect(tsc('-p', project, '--emitDeclarationOnly', '--noCheck', '--outDir', join(INSTALLED, 'dist'))).toEqual([0, ''])
  copyFileSync(join(libraryRoot, 'package.json'), join(INSTALLED, 'package.json'))
  // Or the library's name would lead to the package that this folder is in.
  writeFileSync(join(APP, 'package.json'), '{ "name": "app", "type": "module" }')
})
afterAll(() => rmSync(APP, { recursive: true, force: true }))

const IMPORTS = `
import { Pickable, PickableModel, updatePickable, usePickable } from 'react-three-pickable'
import type { Hit, PickingStore } from 'react-three-pickable'
import type { PickableInfo } from 'react-three-pickable/core'
import type { SceneTreeProps } from 'react-three-pickable/ui'
import type { useGLTF } from '@react-three/drei'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
type Labelled = Parameters<NonNullable<SceneTreeProps['getLabel']>>[0]
type Everywhere = [Hit['data'], PickableInfo['data'], Labelled['data'], NonNullable<ReturnType<typeof usePickable>>['data']]
declare const store: PickingStore
declare const gltf: GLTF
declare const fromDrei: ReturnType<typeof useGLTF<string>>
`

/** Compiles an app against the declarations, as they are installed. */
function compile(code) {
  const compilerOptions = { noEmit: true, paths: {} }
  const config = { extends: join(workspaceRoot, 'tsconfig.base.json'), compilerOptions, files: ['app.tsx'] }
  writeFileSync(join(APP, 'tsconfig.json'), JSON.stringify(config))
  writeFileSync(join(APP, 'app.tsx'), IMPORTS + code)
  return tsc('-p', APP)
}

it('data is unknown until an app registers a type', () => {
  expect(
    compile(`
      const all: Same<Everywhere, [unknown, unknown, unknown, unknown]> = true
      const scene = [<Pickable data={1} />, <PickableModel model={gltf} />, <PickableModel model={fromDrei} getData={() => ''} />]
    `),
  ).toEqual([0, ''])
})

it.for(['react-three-pickable', 'react-three-pickable/core'])(
  'a type registered on %s holds in every entry',
  (name) => {
    expect(
      compile(`
      interface Part { mass: number }
      declare module '${name}' { interface Register { data: Part } }
      type Data = Part | undefined
      const all: Same<Everywhere, [Data, Data, Data, Data]> = true
      const good = <PickableModel model={gltf} getData={() => ({ mass: 1 })} onPick={({ hit }) => hit.data?.mass.toFixed()} />
      // @ts-expect-error
      const badData = <Pickable data="heavy" />
      // @ts-expect-error
      const badGetter = <PickableModel model={gltf} getData={() => ({ weight: 1 })} />
      // @ts-expect-error
      updatePickable(store, 'a', { data: 3 })
    `),
    ).toEqual([0, ''])
  },
)
