'use client'

import type { ReactNode } from 'react'
import type { GroupProps } from './registration.ts'

export interface PickStaticProps extends GroupProps {
  /** Change this whenever something inside has moved or changed its shape. */
  version?: number | string
}

/**
 * A group whose contents keep still, so that a pick need not look at each of them again. The group itself may move,
 * and its contents may be hidden, shown and recoloured. Those that arrive, leave or get another geometry or material
 * are noticed; in a group of many thousands, the last two take a quarter of a second.
 */
export function PickStatic({ version = 0, userData, ...props }: PickStaticProps): ReactNode {
  return <group {...props} userData={{ ...userData, pickStatic: version }} />
}
