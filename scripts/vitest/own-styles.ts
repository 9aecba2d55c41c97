import { beforeEach } from 'vitest'

const appOf = (path: string): string | undefined => /\/apps\/[^/]+\//.exec(path)?.[0]

// Test files share a page, in which an app's style sheets stay once they have been imported.
beforeEach(({ task }) => {
  for (const style of document.querySelectorAll<HTMLStyleElement>('style[data-vite-dev-id]')) {
    const app = appOf(style.dataset.viteDevId!)
    style.disabled = app !== undefined && app !== appOf(task.file.filepath)
  }
})
