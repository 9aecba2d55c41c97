import type { Kind } from '../Kind.ts'
import { COMPUTE_KINDS } from './compute.tsx'
import { FRAGMENT_KINDS } from './fragments.ts'
import { GROUP_KINDS } from './groups.tsx'
import { INSTANCE_KINDS } from './instances.tsx'
import { MARK_KINDS } from './marks.tsx'
import { OPTICAL_KINDS } from './optics.tsx'
import { PIPELINE_KINDS } from './pipelines.tsx'
import { SCREEN_KINDS } from './screen.ts'
import { UNIFORM_KINDS } from './uniforms.tsx'
import { VERTEX_KINDS } from './vertices.ts'

/** The kinds that only WebGPURenderer draws. They are apart from `KINDS`, which never loads three/webgpu. */
export const NODE_KINDS: readonly Kind[] = [
  ...VERTEX_KINDS,
  ...FRAGMENT_KINDS,
  ...SCREEN_KINDS,
  ...UNIFORM_KINDS,
  ...GROUP_KINDS,
  ...INSTANCE_KINDS,
  ...MARK_KINDS,
  ...COMPUTE_KINDS,
  ...OPTICAL_KINDS,
  ...PIPELINE_KINDS,
]
