import { parseObj } from 'react-three-pickable'
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'
import { assertCount, MAX_PARTS } from '../limits.ts'
import { partOf } from './partOf.ts'
import type { SideFiles } from './SideFiles.ts'
import type { ModelPart, ReadModel } from './Thing.ts'

export async function readObj(file: Blob, sideFiles: SideFiles): Promise<ReadModel> {
  const text = await file.text()
  const loader = new OBJLoader(sideFiles.manager)
  const paths = new Set(Array.from(text.matchAll(/^[ \t]*mtllib[ \t]+(.+)/gm), ([, path]) => path!.trim()))
  const libraries = await Promise.all([...paths].flatMap((path) => sideFiles.find(path)?.text() ?? []))
  if (libraries.length > 0) loader.setMaterials(new MTLLoader(sideFiles.manager).parse(libraries.join('\n'), ''))
  const root = parseObj(text, loader)
  assertCount('It', root.children.length, 'objects', MAX_PARTS)

  // A key is the name in the file and a count, since names may repeat.
  const counts = new Map<string, number>()
  const parts = new Map<string, ModelPart>()
  for (const object of root.children) {
    const count = (counts.get(object.name) ?? 0) + 1
    counts.set(object.name, count)
    parts.set(`${object.name}#${count}`, partOf(object, object.name || `Object ${count}`))
  }
  // Some exporters end the text with a zero or two.
  const isZeroed = text.includes('\0'.repeat(16))
  const faults = isZeroed
    ? ['It is damaged: zeros stand in for some of its text, as after an unfinished download.']
    : []
  return { root, parts, clips: [], unreadable: [], faults, sceneCount: 1 }
}
