import { featuresUnder, isFeature } from './compat-data.ts'

const matchesOf = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name!)

/** The data files a function under the type that it gives, as in `css.types.color.color-mix`. */
function functionFeature(name: string): string[] {
  const parents = ['css.types', ...featuresUnder('css.types')]
  return parents
    .map((parent) => `${parent}.${name}`)
    .filter(isFeature)
    .slice(0, 1)
}

/** What `property: value` uses. Empty unless `property` is a CSS property. */
export function declarationFeatures(property: string, value: string): string[] {
  const own = `css.properties.${property}`
  if (!property.startsWith('--') && !isFeature(own)) return []
  const units = matchesOf(value, /\d([dls]v|cq)(?:[whib]|min|max)\b/g).map((unit) =>
    unit === 'cq'
      ? 'css.types.length.container_query_length_units'
      : 'css.types.length.viewport_percentage_units_dynamic',
  )
  const keywords = matchesOf(value, /(?<![\w-])([a-z][a-z-]*)/g).map((word) => `${own}.${word}`)
  return [own, ...keywords, ...units, ...matchesOf(value, /([a-z-]+)\(/g).flatMap(functionFeature)].filter(isFeature)
}

/** The CSS in any string: a style sheet or a piece of one, a selector or a media query. */
export function cssFeatures(text: string): string[] {
  const declarations = [...text.matchAll(/(?:^|[{;])\s*([\w-]+): ?([^;{}]*)(?=[;}]|$)/g)]
  return [
    ...matchesOf(text, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
    ...matchesOf(text, /@([a-z-]+) /g).map((name) => `css.at-rules.${name}`),
    ...matchesOf(text, /\(([a-z-]+)[:)]/g).map((name) => `css.at-rules.media.${name}`),
    ...declarations.flatMap(([, property, value]) => declarationFeatures(property!, value!)),
  ].filter(isFeature)
}
