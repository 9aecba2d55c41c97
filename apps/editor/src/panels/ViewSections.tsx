import type { ReactElement } from 'react'
import { useSelection } from 'react-three-pickable'
import { modelToPlay, posedModel } from '../actions/playback.ts'
import { useEditorState } from '../state/context.ts'
import { AnimationSection } from './AnimationSection.tsx'
import { CutSection } from './CutSection.tsx'
import { useIsTouch } from './useIsTouch.ts'

/** The controls of what changes the view and not the document. */
export function ViewSections(): ReactElement {
  const isTouch = useIsTouch()
  const isXRay = useEditorState((state) => state.isXRay)
  const section = useEditorState((state) => state.section)
  // The model to play follows the selection, which is in the other store.
  useSelection()
  // One that is playing keeps its controls while another is selected.
  const models = new Set([useEditorState(posedModel), useEditorState((state) => modelToPlay(state))])
  return (
    <>
      {isXRay && (
        <section>
          <h2>X-ray</h2>
          <p className="muted">
            {isTouch
              ? 'A tap takes the smallest part under your finger.'
              : 'A click takes the smallest part under the pointer. Alt+click steps through them all.'}
          </p>
        </section>
      )}
      {section && <CutSection section={section} />}
      {[...models].map((model) => model && <AnimationSection key={model.id} model={model} />)}
    </>
  )
}
