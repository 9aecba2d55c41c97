import { useEffect, useState } from 'react'
import { loadIfc, type IfcModel } from './loadIfc.ts'

export interface OpenIfc {
  /** The last model that could be read. */
  model?: IfcModel
  /** What is being opened, or why it could not be. */
  status: string
  open: (file: File | undefined) => void
}

function summaryOf({ elements, warnings }: IfcModel): string {
  const more = warnings.length > 3 ? [`And ${warnings.length - 3} more.`] : []
  return [
    `${elements.length} ${elements.length === 1 ? 'element' : 'elements'}.`,
    ...warnings.slice(0, 3),
    ...more,
  ].join(' ')
}

/** Opens `first`, and then each file that is given to `open` or dropped on the page. */
export function useIfc(first: () => File): OpenIfc {
  const [file, setFile] = useState(first)
  const [result, setResult] = useState<{ file?: File; model?: IfcModel; status: string }>({ status: '' })
  const { model } = result

  useEffect(() => {
    let isLatest = true
    const read = async (): Promise<void> => {
      try {
        const text = await file.text()
        const next = isLatest && (await loadIfc(text))
        if (next && isLatest) setResult({ file, model: next, status: `${file.name}: ${summaryOf(next)}` })
      } catch (error) {
        const status = `Cannot open ${file.name}. ${(error as Error).message}`
        if (isLatest) setResult((last) => ({ ...last, file, status }))
      }
    }
    void read()
    return () => void (isLatest = false)
  }, [file])

  useEffect(() => () => [model?.opaque, model?.glass].forEach((geometry) => geometry?.dispose()), [model])

  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      const [dropped] = event.dataTransfer.files
      if (event.type === 'drop' && dropped) setFile(dropped)
    }
    const listening = new AbortController()
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: listening.signal })
    return () => listening.abort()
  }, [])

  const status = result.file === file ? result.status : `Opening ${file.name}…`
  return { model, status, open: (chosen) => chosen && setFile(chosen) }
}
