import { codeOnRenderer } from '@pickable/scenes/manual/codeOnRenderer.ts'
import { Markdown } from '@storybook/addon-docs/blocks'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { LiveApp } from './LiveApp.tsx'
import { slugify } from './slugify.ts'
import { useRenderer } from './useRenderer.ts'
import { withPageLinks } from './withPageLinks.ts'
import '../componentPage.css'
import './guide.css'

const FILES = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>(['../../docs/**/*.{png,jpg,svg}', '../../packages/scenes/src/models/*.gltf'], {
      query: '?url&no-inline',
      import: 'default',
      eager: true,
    }),
  ).map(([path, url]) => [path.replace('../../', ''), new URL(url, location.href).href]),
)

export interface GuidePageProps {
  /** From the repository's root. */
  path: string
  text: string
  /** Runs under the page's first paragraph. */
  app?: { storyId: string; codeFollowsRenderer: boolean }
}

/** One Markdown file of the manual. */
export function GuidePage({ path, text, app }: GuidePageProps): ReactElement {
  const page = useRef<HTMLDivElement>(null)
  const renderer = useRenderer()
  let shown = withPageLinks(text, path, FILES)
  if (app?.codeFollowsRenderer)
    shown = shown.replace(/(?<=^```tsx\n).*?(?=^```)/ms, (code) => codeOnRenderer(code, renderer))
  const [heading, lead, ...rest] = shown.split('\n\n')
  // The app stands in for a picture of it.
  if (rest[0]?.startsWith('![')) rest.shift()

  // On a phone the cells of a row are stacked, each under the name of its column.
  useLayoutEffect(() => {
    for (const cell of page.current!.querySelectorAll('td'))
      cell.dataset.column = cell.closest('table')!.rows[0]!.cells[cell.cellIndex]?.textContent.trim() ?? ''
  }, [shown])

  return (
    <div ref={page} className="guide">
      <Markdown options={{ slugify }}>{app ? `${heading}\n\n${lead}` : shown}</Markdown>
      {app && <LiveApp storyId={app.storyId} renderer={renderer} />}
      {app && <Markdown options={{ slugify }}>{rest.join('\n\n')}</Markdown>}
    </div>
  )
}
