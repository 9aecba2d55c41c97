import { REVISION } from 'three'
import { PickingError } from './errors.ts'

/** The newest revision of three that the tests run on. */
export const TESTED_THREE: number = 188

export function isThreeSince(revision: number): boolean {
  return Number.parseInt(REVISION, 10) >= revision
}

/** `problem` says what was not as expected. */
export function threeHasChanged(problem: string, options?: ErrorOptions): PickingError {
  const message =
    `This version of three cannot be used: ${problem}. You have r${REVISION}, and react-three-pickable is tested up ` +
    `to r${TESTED_THREE}. Install three@0.${TESTED_THREE}, or a newer react-three-pickable.`
  return new PickingError('unsupported-renderer', message, options)
}

/** The first of these undocumented members, such as `backend.draw`, that one of three's objects lacks. */
export function missingMember(owner: object, paths: readonly string[]): string | undefined {
  const valueAt = (path: string): unknown =>
    path.split('.').reduce((value: unknown, name) => (value as Record<string, unknown> | undefined)?.[name], owner)
  return paths.find((path) => valueAt(path) === undefined)
}

export function requireMembers(owner: object, ownerName: string, paths: readonly string[]): void {
  const missing = missingMember(owner, paths)
  if (missing) throw threeHasChanged(`its ${ownerName} has no \`${missing}\``)
}
