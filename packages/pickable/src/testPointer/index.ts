export type { TestSpot, TestTarget } from './aim.ts'
export type { TestKeys } from './nativeEvent.ts'
export { createTestPointer } from './createTestPointer.ts'
export type { TestPointer, TestPointerOptions } from './createTestPointer.ts'
