import { listOf } from '../messages.ts'
import { fileNameOf } from './paths.ts'
import type { Robot } from './Thing.ts'

/** What the shapes that it shows are without. */
export function missingOf({ missing, shapes }: Robot): string[] {
  return [...new Set([...(shapes === 'collision' ? [] : missing.visual), ...(shapes ? missing.collision : [])])]
}

/** Names the files, and the folder to add. */
export function describeMissing(robot: Robot, paths: readonly string[]): string {
  const packages = [...new Set(paths.flatMap((path) => /^package:\/\/+([^/]+)\//i.exec(path)?.[1] ?? []))]
  const folder =
    packages.length === 0
      ? 'the folder that holds its meshes'
      : `the ${packages.length === 1 ? 'folder of the package' : 'folders of the packages'} ${listOf(packages)}`
  return `${robot.name} is shown without ${listOf([...new Set(paths.map(fileNameOf))])}. Add ${folder}.`
}
