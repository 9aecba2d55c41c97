import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'

const { float, uint } = TSL

// A mark is one byte. It says what kind of edge a pixel is on, and how far past its centre the edge runs.

export const OFFSET: number = 31
export const HIDDEN: number = 32
export const ACTIVE: number = 64
export const PRESENT: number = 128

export const isSet = (value: Node<'uint'>): Node<'bool'> => value.notEqual(uint(0))
export const isClear = (value: Node<'uint'>): Node<'bool'> => value.equal(uint(0))
export const hasFlag = (mark: Node<'uint'>, flag: number): Node<'bool'> => isSet(mark.bitAnd(uint(flag)))
export const offsetOf = (mark: Node<'uint'>): Node<'float'> => float(mark.bitAnd(uint(OFFSET))).div(30)
