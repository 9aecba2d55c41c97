import type { ReactNode } from 'react'

export function ViewSections(): ReactNode {
  return null
}
