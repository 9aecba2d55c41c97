import type { ReactNode } from 'react'

const PATHS = {
  chevron: 'm6.5 4.5 3.5 3.5-3.5 3.5',
  clear: 'm4.5 4.5 7 7m0-7-7 7',
  joint: 'M10 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0ZM6.9 7.7 3 13.5M9.7 7l4.3 2.5',
  pickable: 'M8 2.2 13 5v6l-5 2.8L3 11V5ZM3 5l5 2.8L13 5M8 7.8v6',
  reset: 'M3.6 6.3A4.8 4.8 0 1 1 3.5 9.6M3.2 3v3.4h3.4',
  search: 'M11 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0Zm-1 3 3.2 3.2',
} as const

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="pickable-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
