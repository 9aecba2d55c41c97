import type { ReactNode } from 'react'

const PATHS = {
  chevron: 'm6.5 4.5 3.5 3.5-3.5 3.5',
  clear: 'm4.5 4.5 7 7m0-7-7 7',
  group: 'M2.5 4h4l1.3 1.5h5.7v7h-11Z',
  hidden: 'M2 6.5c1.3 2.2 3.4 3.5 6 3.5s4.7-1.3 6-3.5M8 10v2.2M4.5 9.1 3.2 11M11.5 9.1l1.3 1.9',
  item: 'M5.5 5.5h5v5h-5Z',
  joint: 'M10 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0ZM6.9 7.7 3 13.5M9.7 7l4.3 2.5',
  locked: 'M4 7.5h8V13H4ZM5.7 7.5V5.3a2.3 2.3 0 0 1 4.6 0v2.2',
  move: 'M4 3v5a2 2 0 0 0 2 2h7m-3-3 3 3-3 3',
  pickable: 'M8 2.2 13 5v6l-5 2.8L3 11V5ZM3 5l5 2.8L13 5M8 7.8v6',
  rename: 'm3 13 .6-3L11 2.6 13.4 5 6 12.4ZM9.5 4.1l2.4 2.4',
  reset: 'M3.6 6.3A4.8 4.8 0 1 1 3.5 9.6M3.2 3v3.4h3.4',
  search: 'M11 7a4 4 0 1 1-8 0 4 4 0 0 1 8 0Zm-1 3 3.2 3.2',
  shown:
    'M1.8 8C3 5.5 5.3 4 8 4s5 1.5 6.2 4C13 10.5 10.7 12 8 12s-5-1.5-6.2-4ZM9.7 8a1.7 1.7 0 1 1-3.4 0 1.7 1.7 0 0 1 3.4 0Z',
  unlocked: 'M4 7.5h8V13H4ZM5.7 7.5V4.8a2.3 2.3 0 0 1 4.5-.7',
} as const

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="pickable-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
