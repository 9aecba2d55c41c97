export type { TestSpot, TestTarget } from '../core/testPointer/aim.ts'
export type { TestKeys } from '../core/testPointer/nativeEvent.ts'
export { createTestPointer } from './createTestPointer.ts'
export type { TestPointer, TestPointerOptions } from './createTestPointer.ts'
