import type { ReactElement } from 'react'

export function HintPanel({ hint }: { hint: string }): ReactElement {
  return (
    <section className="panel" aria-label="Try it">
      <h2>Try it</h2>
      <p>{hint}</p>
    </section>
  )
}
