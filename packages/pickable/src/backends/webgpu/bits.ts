import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'

// TSL's functions between numbers and their bits, with the result types that three's declarations leave out.

export const floatBits = (value: Node<'float'>): Node<'uint'> => TSL.floatBitsToUint(value) as Node as Node<'uint'>
export const floatOfBits = (bits: Node<'uint'>): Node<'float'> => TSL.uintBitsToFloat(bits) as Node as Node<'float'>
export const packPair = (pair: Node<'vec2'>): Node<'uint'> => TSL.packSnorm2x16(pair) as Node as Node<'uint'>
export const unpackPair = (bits: Node<'uint'>): Node<'vec2'> => TSL.unpackSnorm2x16(bits) as Node as Node<'vec2'>
