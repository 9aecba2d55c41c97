import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useEditor, useEditorState } from '../state/context.ts'

export function Notices(): ReactElement {
  const editor = useEditor()
  const notices = useEditorState((state) => state.notices)
  const progress = useEditorState((state) => state.progress.values().next().value)
  return (
    <div className="notices">
      {progress && (
        <label className="notice progress">
          {progress.label}…
          <progress value={progress.share} />
        </label>
      )}
      {notices.map(({ topic, tone, text, actions = [] }) => (
        <div key={topic} className="notice" data-tone={tone}>
          <p role={tone === 'error' ? 'alert' : 'status'}>{text}</p>
          <button type="button" className="button" aria-label="Dismiss" onClick={() => editor.dismiss(topic)}>
            <X size={16} />
          </button>
          {actions.length > 0 && (
            <div className="row">
              {actions.map(({ label, run }, at) => (
                <button key={at} type="button" className="button outlined" onClick={run}>
                  {label}
                </button>
              ))}
            </div>
          )}
        </div>
      ))}
    </div>
  )
}
