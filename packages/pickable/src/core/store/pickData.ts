/**
 * Lets an app say once what the `data` of its Pickables is:
 * `declare module 'react-three-pickable' { interface Register { data: Part } }`.
 */
export interface Register {}

/** `unknown`, unless the app has added `data` to `Register`. A Pickable that was given none has `undefined`. */
export type PickData = Register extends { data: infer Data } ? Data | undefined : unknown
