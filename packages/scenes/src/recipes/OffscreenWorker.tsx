import { useEffect, useRef, useState, type ReactElement } from 'react'
import type { Message } from './OffscreenWorker.worker.ts'

export default function App(): ReactElement {
  const container = useRef<HTMLDivElement>(null!)
  const [id, setId] = useState<string | null>(null)

  useEffect(() => {
    // A canvas can be transferred only once, so each run of the effect makes its own.
    const canvas = container.current.appendChild(document.createElement('canvas'))
    canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%'
    const worker = new Worker(new URL('./OffscreenWorker.worker.ts', import.meta.url), { type: 'module' })
    const send = (message: Message, transfer: Transferable[] = []): void => worker.postMessage(message, transfer)
    const offscreen = canvas.transferControlToOffscreen()
    send({ type: 'start', canvas: offscreen }, [offscreen])

    const observer = new ResizeObserver(() =>
      send({ type: 'resize', width: canvas.clientWidth, height: canvas.clientHeight, ratio: devicePixelRatio }),
    )
    observer.observe(canvas)
    canvas.addEventListener('click', (event) => send({ type: 'click', x: event.offsetX, y: event.offsetY }))
    worker.addEventListener('message', (event) => setId(event.data))
    return () => {
      observer.disconnect()
      worker.terminate()
      canvas.remove()
    }
  }, [])

  return (
    <>
      <div ref={container} />
      <output style={{ position: 'fixed', top: 16, left: 16, color: 'white' }}>{id ?? 'Click a shape.'}</output>
    </>
  )
}
