/**
 * Lets an app say once what the `data` of its Pickables is, and that of their items:
 * `declare module 'react-three-pickable' { interface Register { data: Part; itemData: Row } }`.
 */
export interface Register {}

/**
 * The type of a Pickable's `data`: `unknown`, unless you declare it in `Register`. A Pickable that was given no data
 * has `undefined`.
 */
export type PickData = Register extends { data: infer Data } ? Data | undefined : unknown

/** The type of an item's `data`: `unknown`, unless you declare `itemData` in `Register`. */
export type ItemData = Register extends { itemData: infer Data } ? Data : unknown
