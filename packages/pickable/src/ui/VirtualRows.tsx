import { useLayoutEffect, useRef, useState } from 'react'
import type { CSSProperties, ReactNode } from 'react'

export interface VirtualRowsProps {
  count: number
  /** Rows to render beyond each edge of the view. */
  margin: number
  /** A row that stays rendered with its neighbours wherever the view is, because it has the focus. -1 for none. */
  kept: number
  /** Each new object scrolls its row into view, as soon as there is a view. */
  reveal: { index: number } | null
  children: (index: number) => ReactNode
}

/** How many rows are rendered on a page that has no layout. */
const WITHOUT_LAYOUT = 100

/** Where a row of `VirtualRows` goes. */
export const placeRow = (index: number): CSSProperties => ({ top: `calc(${index} * var(--_row))` })

/** Renders the rows that show in its parent, which scrolls. They have one height, which is left to CSS. */
export function VirtualRows({ count, margin, kept, reveal, children }: VirtualRowsProps): ReactNode {
  const content = useRef<HTMLDivElement>(null)
  const revealed = useRef<VirtualRowsProps['reveal']>(null)
  const [first, setFirst] = useState(0)
  const [end, setEnd] = useState(0)

  useLayoutEffect(() => {
    const rows = content.current!
    const scroller = rows.parentElement!
    // As in jsdom, where a test still wants to find its rows.
    if (scroller.ownerDocument.documentElement.offsetWidth === 0 && rows.offsetHeight === 0) {
      const start = Math.max(0, Math.min((reveal?.index ?? 0) - WITHOUT_LAYOUT / 2, count - WITHOUT_LAYOUT))
      setFirst(start)
      setEnd(start + WITHOUT_LAYOUT)
      if (typeof ResizeObserver === 'undefined') return
    }
    const measure = (): void => {
      const height = rows.offsetHeight / count
      const view = scroller.clientHeight
      if (!(height > 0 && view > 0)) return
      if (reveal && reveal !== revealed.current) {
        revealed.current = reveal
        const top = rows.offsetTop + reveal.index * height
        const shows = top >= scroller.scrollTop && top + height <= scroller.scrollTop + view
        if (!shows) scroller.scrollTop = top - (view - height) / 2
      }
      setFirst(Math.floor(scroller.scrollTop / height))
      setEnd(Math.ceil((scroller.scrollTop + view) / height))
    }
    measure()
    const observer = new ResizeObserver(measure)
    observer.observe(scroller)
    observer.observe(rows)
    scroller.addEventListener('scroll', measure, { passive: true })
    return () => {
      observer.disconnect()
      scroller.removeEventListener('scroll', measure)
    }
  }, [count, reveal])

  const indices: number[] = []
  for (let index = Math.max(0, first - margin); index < Math.min(count, end + margin); index++) indices.push(index)
  // Tab can come before the scroll event, and must find the next row.
  for (const index of kept < 0 ? [] : [kept - 1, kept, kept + 1])
    if (index >= 0 && index < count && !indices.includes(index)) indices.push(index)
  return (
    <div ref={content} role="presentation" className="pickable-rows" style={{ height: `calc(${count} * var(--_row))` }}>
      {indices.sort((a, b) => a - b).map((index) => children(index))}
    </div>
  )
}
