import { normalizePath, type Plugin } from 'vite'
import { readComponents, SOURCE_ROOT, type PublicComponent } from './readComponents.ts'

/** Hangs each public component's `ComponentDoc` on it. */
export function docgenPlugin(): Plugin {
  let components: PublicComponent[] | undefined
  const isLibrary = (id: string): boolean => id.startsWith(normalizePath(SOURCE_ROOT)) && !id.endsWith('.stories.tsx')
  return {
    name: 'pickable:docgen',
    watchChange(id) {
      if (isLibrary(id)) components = undefined
    },
    transform(code, id) {
      if (!isLibrary(id) || !id.endsWith('.tsx')) return null
      const lines = (components ??= readComponents()).flatMap(({ file, ...doc }) =>
        file === id ? [`${doc.displayName}.__docgenInfo = ${JSON.stringify(doc)};`] : [],
      )
      return lines.length > 0 ? { code: [code, ...lines].join('\n'), map: null } : null
    },
  }
}
