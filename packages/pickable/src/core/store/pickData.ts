/**
 * Lets an app say once what the `data` of its Pickables is:
 * `declare module 'react-three-pickable' { interface Register { data: Part } }`.
 */
export interface Register {}

/**
 * The type of a Pickable's `data`: `unknown`, unless you declare it in `Register`. A Pickable that was given no data
 * has `undefined`.
 */
export type PickData = Register extends { data: infer Data } ? Data | undefined : unknown
