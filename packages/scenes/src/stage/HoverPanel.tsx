import type { ReactElement } from 'react'
import { useHovered } from 'react-three-pickable'

export function HoverPanel(): ReactElement {
  const hovered = useHovered()
  return (
    <section className="panel" aria-label="Under the pointer">
      <h2>Under the pointer</h2>
      <p>{hovered ? [hovered.id, hovered.index].filter((part) => part != null).join(', item ') : 'Nothing'}</p>
    </section>
  )
}
