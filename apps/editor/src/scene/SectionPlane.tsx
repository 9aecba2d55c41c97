import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { PickThrough, usePickables } from 'react-three-pickable'
import { Vector3 } from 'three'
import { objectOf } from '../actions/objects.ts'
import { AXES, fitSection } from '../actions/section.ts'
import type { Doc } from '../document/Doc.ts'
import { Cutter } from '../section/Cutter.ts'
import { planeOf } from '../section/plane.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { lastEditOf } from '../state/history.ts'
import type { Section } from '../state/ViewState.ts'

/** The plane's edge, a little outside the scene. */
function Frame({ section: { axis, position, bounds } }: { section: Section }): ReactElement {
  const corners = useMemo(() => {
    const { min, max } = bounds.clone().expandByScalar(0.04 * bounds.min.distanceTo(bounds.max))
    const [across, up] = AXES.filter((other) => other !== axis)
    const corner = (first: Vector3, second: Vector3): number[] =>
      Object.assign(new Vector3(), { [across!]: first[across!], [up!]: second[up!] }).toArray()
    return new Float32Array([...corner(min, min), ...corner(max, min), ...corner(max, max), ...corner(min, max)])
  }, [axis, bounds])
  return (
    <PickThrough>
      <lineLoop
        position={new Vector3().setComponent(AXES.indexOf(axis), position)}
        frustumCulled={false}
        renderOrder={1}
      >
        <bufferGeometry key={corners.join()}>
          <bufferAttribute attach="attributes-position" args={[corners, 3]} />
        </bufferGeometry>
        <lineBasicMaterial color="#3b82f6" />
      </lineLoop>
    </PickThrough>
  )
}

/** Keeps the plane's range round the things as they are imported, moved, posed and edited. */
function useFittedSection({ things, placements }: Doc): void {
  const editor = useEditor()
  const lastEdit = useEditorState(lastEditOf)
  const isLoading = useEditorState(({ progress }) => progress.size > 0)
  const known = useRef(new Set(things.map(({ id }) => id)))
  useEffect(() => {
    // An import that was put in its place just now has not been drawn there yet.
    if (isLoading || placements !== editor.doc.placements) return
    const placed = things.filter((thing) => !editor.arriving.has(thing)).map(({ id }) => id)
    fitSection(
      editor,
      placed.filter((id) => !known.current.has(id)),
    )
    known.current = new Set(placed)
  }, [editor, things, placements, lastEdit, isLoading])
}

/** Cuts the document's things, and leaves the ground, the gizmo and the other helpers whole. */
export function SectionPlane({ doc, section }: { doc: Doc; section: Section }): ReactElement {
  const get = useThree((state) => state.get)
  const [cutter] = useState(() => new Cutter())
  const pickables = usePickables()
  const parts = useMemo(() => new Set(pickables.map(({ object }) => object)), [pickables])
  useFittedSection(doc)

  useLayoutEffect(() => {
    const { gl, invalidate } = get()
    gl.localClippingEnabled = true
    return () => {
      cutter.restore()
      gl.localClippingEnabled = false
      invalidate()
    }
  }, [get, cutter])
  useLayoutEffect(() => get().invalidate())

  useFrame(() => {
    const targets = doc.things.flatMap(({ id, kind }) => {
      const object = objectOf(doc, id)
      // Voxels are always closed, and a click on the back of a face would edit the wrong cell.
      return object ? { object, isFilled: section.isFilled || kind === 'voxels', showsInside: kind !== 'voxels' } : []
    })
    cutter.update(planeOf(section), targets, parts)
  })
  return <Frame section={section} />
}
