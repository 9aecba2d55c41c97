import { createRequire } from 'node:module'
import type { BrowserName, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data'
import { OLDEST_BROWSERS } from './oldest-browsers.ts'

const require = createRequire(import.meta.url)

/** `feature` is a path in MDN's data, such as `api.Document.pointerLockElement`. The data is large, so it loads late. */
function lookUp(feature: string): Identifier | undefined {
  const data: Identifier = require('@mdn/browser-compat-data')
  return feature
    .split('.')
    .reduce<Identifier | undefined>((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data)
}

export function isFeature(feature: string): boolean {
  return lookUp(feature)?.__compat !== undefined
}

export function featuresUnder(parent: string): string[] {
  return Object.keys(lookUp(parent) ?? {})
    .filter((key) => key !== '__compat')
    .map((key) => `${parent}.${key}`)
}

function isAtMost(version: string, limit: string): boolean {
  return version !== 'preview' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0
}

function covers(statement: SimpleSupportStatement, version: string): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName } = statement
  if (!added || flags || prefix || otherName) return false
  return isAtMost(added, version) && !(removed && isAtMost(removed, version))
}

/** Those of the oldest browsers that do not have the feature under its standard name. Partial support counts. */
export function browsersWithout(feature: string): string[] {
  const support = lookUp(feature)?.__compat?.support
  if (!support) return []
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, version]) => ![support[name as BrowserName] ?? []].flat().some((entry) => covers(entry, version)))
    .map(([name]) => name)
}

let missingNames: Set<string> | undefined

function apiFeatures(): string[] {
  return ['api', 'javascript.builtins'].flatMap(featuresUnder).flatMap((global) => [global, ...featuresUnder(global)])
}

/** Whether anything of this name is missing from one of the oldest browsers, in whole or in part. */
export function isMissingSomewhere(name: string): boolean {
  missingNames ??= new Set(
    apiFeatures()
      .filter((feature) => [feature, ...featuresUnder(feature)].some((part) => browsersWithout(part).length > 0))
      .map((feature) => feature.replace(/^.*\.|_static$/g, '')),
  )
  return missingNames.has(name)
}

/** The globals and their members that any of the oldest browsers lacks. */
export function missingApis(): string[] {
  return apiFeatures().filter((feature) => browsersWithout(feature).length > 0)
}
