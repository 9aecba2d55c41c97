import { CUTOUT_KINDS } from './cutouts.tsx'
import { DEFORMED_KINDS } from './deformed.tsx'
import { SEE_THROUGH_KINDS } from './seeThrough.tsx'
import { INSTANCE_KINDS } from './instances.tsx'
import type { Kind } from './Kind.ts'
import { MARK_KINDS } from './marks.tsx'
import { MESH_KINDS } from './meshes.tsx'
import { OPTICAL_KINDS } from './optics.tsx'
import { ORDERING_KINDS } from './ordering.tsx'
import { SHADER_KINDS } from './shaders.tsx'
import { VIEW_KINDS } from './views.tsx'

export { canvasPropsOf } from './Kind.ts'
export type { Kind, KindProps } from './Kind.ts'

/** Every kind has a Pickable with the id `subject`, and some of it shows in both states. */
export const KINDS: readonly Kind[] = [
  ...MESH_KINDS,
  ...INSTANCE_KINDS,
  ...DEFORMED_KINDS,
  ...SHADER_KINDS,
  ...OPTICAL_KINDS,
  ...CUTOUT_KINDS,
  ...MARK_KINDS,
  ...ORDERING_KINDS,
  ...SEE_THROUGH_KINDS,
  ...VIEW_KINDS,
]
