import { useEffect, useState, type ReactElement } from 'react'
import { createFileResolver, parseUrdf } from 'react-three-pickable/urdf'
import type { UrdfProgress, UrdfResolver } from 'react-three-pickable/urdf'
import { chosenFiles, droppedFiles } from './droppedFiles.ts'

export interface OpenRobot {
  name: string
  xml: string
  resolve?: UrdfResolver
}

export interface RobotPanelProps {
  name: string
  progress: UrdfProgress
  missing: readonly string[]
  warnings: readonly string[]
  /** Called only with a file that parses, so a bad one leaves the open robot alone. */
  onOpen: (robot: OpenRobot) => void
}

const MISSING_SHOWN = 4

async function robotAmong(files: Map<string, File>): Promise<OpenRobot> {
  const paths = [...files.keys()].filter((path) => !/(^|\/)\./.test(path)).toSorted()
  const path = paths.find((each) => /\.urdf$/i.test(each)) ?? paths.find((each) => /\.xacro$/i.test(each))
  if (!path) throw new Error('There is no .urdf file among these.')
  const xml = await files.get(path)!.text()
  return { name: parseUrdf(xml).name || path, xml, resolve: createFileResolver(files, path) }
}

/** Opens a folder that is chosen here or dropped anywhere on the page. */
export function RobotPanel({ name, progress, missing, warnings, onOpen }: RobotPanelProps): ReactElement {
  const [files, setFiles] = useState<Promise<Map<string, File>>>()
  const [error, setError] = useState('')

  useEffect(() => {
    const listening = new AbortController()
    const onDrop = (event: DragEvent): void => {
      event.preventDefault()
      setFiles(droppedFiles(event.dataTransfer!))
    }
    window.addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal })
    window.addEventListener('drop', onDrop, { signal: listening.signal })
    return () => listening.abort()
  }, [])

  useEffect(() => {
    let isLatest = true
    files?.then(robotAmong).then(
      (robot) => {
        if (!isLatest) return
        setError('')
        setFiles(undefined)
        onOpen(robot)
      },
      (cause: Error) => isLatest && setError(cause.message),
    )
    return () => void (isLatest = false)
  }, [files, onOpen])

  return (
    <section className="panel" aria-label="Robot" style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
      <h2>Robot</h2>
      <p>{name}</p>
      {progress.loaded < progress.total && (
        <progress aria-label="Meshes" value={progress.loaded} max={progress.total} />
      )}
      {missing.length > 0 && (
        <output className="panel-hint" style={{ display: 'block' }}>
          Missing: {missing.slice(0, MISSING_SHOWN).join(', ')}
          {missing.length > MISSING_SHOWN && ` and ${missing.length - MISSING_SHOWN} more`}
        </output>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="panel-hint">
          {warning}
        </p>
      ))}
      {error && (
        <p role="alert">
          <strong>{error}</strong>
        </p>
      )}
      <label className="panel-hint" style={{ display: 'grid', gap: 8 }}>
        Drop a folder with a URDF and its meshes, or choose one.
        <input
          type="file"
          style={{ width: '100%' }}
          {...{ webkitdirectory: '' }}
          onChange={({ target }) => {
            setFiles(Promise.resolve(chosenFiles(target.files!)))
            target.value = ''
          }}
        />
      </label>
    </section>
  )
}
