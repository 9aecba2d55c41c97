'use client'

import type { ReactNode } from 'react'
import type { GroupProps } from './registration.ts'

export interface PickStaticProps extends GroupProps {
  /** Change this whenever something inside has moved or changed its shape. */
  version?: number | string
}

/**
 * Speeds up picks from code in a large scene: its contents must keep still, so they are measured once and not on every pick. You
 * may still move the group itself, and hide, show, recolour, add or remove what is in it. A swapped geometry or
 * material is noticed too, after a quarter of a second in a group of many thousands.
 */
export function PickStatic({ version = 0, userData, ...props }: PickStaticProps): ReactNode {
  return <group {...props} userData={{ ...userData, pickStatic: version }} />
}
