import * as v from 'valibot'
import type { View } from './Doc.ts'

// A released version is frozen. A change to what is written takes a new one, and the earlier ones are still read.
export const FORMAT = 'react-three-pickable/editor'
/**
 * Version 2 adds a placement's `matrix`, a robot's `meshUpAxis` and `shapes`, and an anchor's `face`.
 * Version 3 adds the `plate` of an empty voxel patch.
 * Version 4 has the library's anchors in place of `face`.
 */
const VERSION = 4
export const MANIFEST = 'document.json'

const number = v.pipe(v.number(), v.finite())
const triple = v.strictTuple([number, number, number])
const cell = v.pipe(v.number(), v.safeInteger())
const quaternion = v.pipe(
  v.strictTuple([number, number, number, number]),
  v.check((parts) => Math.abs(Math.hypot(...parts) - 1) < 0.01, 'A quaternion must have length 1'),
)
const matrix = v.pipe(
  v.array(number),
  v.check(
    (parts) => parts.length === 16 && [3, 7, 11, 15].every((at) => Math.abs(parts[at]! - Number(at === 15)) < 1e-6),
    'A matrix must have 16 numbers, with 0, 0, 0, 1 in its last row',
  ),
)
const face = v.object({ mesh: number, vertices: triple, weights: triple })
const count = v.pipe(number, v.integer(), v.minValue(0))
const anchor = v.pipe(
  v.object({
    id: v.string(),
    point: v.pipe(triple, v.readonly()),
    object: v.optional(count),
    name: v.optional(v.string()),
    instance: v.optional(count),
    index: v.optional(count),
    vertices: v.optional(v.pipe(v.array(count), v.length(3), v.readonly())),
    weights: v.optional(v.pipe(v.array(number), v.length(3), v.readonly())),
    face: v.optional(face),
  }),
  v.check(
    ({ object, instance, vertices, weights }) =>
      (object !== undefined || (instance ?? vertices) === undefined) && !vertices === !weights,
    'An anchor on vertices or an instance must have an object, and vertices must have weights',
  ),
)
const identity = {
  id: v.pipe(v.string(), v.regex(/^[\w-]+$/, 'An id has only ASCII letters, digits, _ and -')),
  name: v.pipe(v.string(), v.nonEmpty('A name cannot be empty')),
}
const source = { entry: v.string(), files: v.array(v.object({ path: v.string(), stored: v.string() })) }

export const viewSchema: v.GenericSchema<View> = v.object({ position: triple, target: triple })

const schema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, 2, 3, VERSION]),
  things: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('model'), ...identity, ...source }),
      v.object({
        kind: v.literal('robot'),
        ...identity,
        ...source,
        meshUpAxis: v.optional(v.literal('file')),
        shapes: v.optional(v.picklist(['collision', 'both'])),
      }),
      v.object({
        kind: v.literal('voxels'),
        ...identity,
        grid: v.string(),
        palette: v.pipe(v.array(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i))), v.minLength(1), v.maxLength(65_536)),
        plate: v.optional(v.strictTuple([cell, cell, cell])),
      }),
    ]),
  ),
  placements: v.array(
    v.object({ id: v.string(), position: triple, quaternion, scale: triple, matrix: v.optional(matrix) }),
  ),
  hidden: v.array(v.string()),
  isolated: v.array(v.string()),
  pose: v.record(v.string(), number),
  measurements: v.array(v.object({ from: anchor, to: anchor })),
  view: viewSchema,
})

export type Manifest = v.InferOutput<typeof schema>
export type SavedThing = Manifest['things'][number]

/** The earliest version that holds these, so that an older editor opens whatever it would show correctly. */
export function versionFor(contents: Pick<Manifest, 'things' | 'placements' | 'measurements'>): Manifest['version'] {
  const { things, placements, measurements } = contents
  if (measurements.some(({ from, to }) => (from.object ?? to.object) !== undefined)) return 4
  if (things.some((thing) => thing.kind === 'voxels' && thing.plate)) return 3
  const hasFaces = measurements.some(({ from, to }) => from.face || to.face)
  const hasRobotOptions = things.some((thing) => thing.kind === 'robot' && (thing.meshUpAxis || thing.shapes))
  return hasRobotOptions || hasFaces || placements.some((placement) => placement.matrix) ? 2 : 1
}

export function parseManifest(json: unknown): Manifest {
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown }
  if (format !== FORMAT) throw new Error(`It is not an editor document: its "format" is not "${FORMAT}".`)
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(
      `It has format version ${version}, and this editor reads up to version ${VERSION}. Update the editor.`,
    )
  }
  const result = v.safeParse(schema, json, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  throw new Error(`Its ${MANIFEST} is damaged at ${v.getDotPath(issue)}. ${issue.message}.`)
}
