import { useFrame } from '@react-three/fiber'
import { useRef, useState, type PointerEvent, type ReactElement, type RefObject } from 'react'
import { Outline, Pickable, PickingLayer, PickingProvider, usePicker } from 'react-three-pickable'
import { Raycaster, Vector2 } from 'three'
import { Canvas } from '../stage/Canvas.tsx'
import { pointOnStalk, Stalk, STALKS, StillStalk } from '../Stalk.tsx'
import './twoAnswers.css'

/** The view is this wide and high in the world, whatever its size on the page. Each side has half. */
const [WIDTH, HEIGHT] = [11, 4.4]
const CAMERA = { left: 0, right: WIDTH, top: HEIGHT, bottom: 0, position: [0, 0, 5] } as const
const SIDES = [
  { side: 'raycaster', title: "three's Raycaster", note: 'Tests the geometry, which stands still.' },
  { side: 'picker', title: 'react-three-pickable', note: 'Asks the GPU what it drew.' },
] as const

type Answers = Record<(typeof SIDES)[number]['side'], string | undefined>

interface AskProps {
  /** The reader's pointer, in fractions of a side from its top left. */
  pointer: RefObject<Vector2 | null>
  isPaused: boolean
  onMove: (at: Vector2) => void
  onAnswers: (answers: Answers) => void
}

/** Asks both the same question at the same moment. */
function Garden({ pointer, isPaused, onMove, onAnswers }: AskProps): ReactElement[] {
  const picker = usePicker()
  const seconds = useRef(0.5)
  const isAsking = useRef(false)
  useFrame(({ camera, scene, size }, delta) => {
    if (!isPaused) seconds.current += Math.min(delta, 0.1)
    const at = pointer.current ?? idlePointer(seconds.current)
    onMove(at)
    if (isAsking.current) return
    isAsking.current = true

    const raycaster = new Raycaster()
    raycaster.setFromCamera(new Vector2(at.x - 1, 1 - 2 * at.y), camera)
    const [theirs] = raycaster.intersectObject(scene)
    picker
      .pick(((1 + at.x) / 2) * size.width, at.y * size.height, { radius: 0 })
      .then((ours) => onAnswers({ raycaster: theirs?.object.name, picker: ours?.object.name }))
      // A pick fails if the page closes meanwhile. The next frame asks again.
      .catch(() => {})
      .finally(() => (isAsking.current = false))
  })
  return SIDES.map(({ side }, at) => (
    <group key={side} position-x={(WIDTH * (1 + 2 * at)) / 4}>
      {STALKS.map((stalk) => (
        <Pickable key={stalk.name} id={`${side} ${stalk.name}`} selectable={false}>
          <Stalk stalk={stalk} seconds={seconds} />
        </Pickable>
      ))}
      {side === 'raycaster' && STALKS.map((stalk) => <StillStalk key={stalk.name} stalk={stalk} />)}
    </group>
  ))
}

/** Until the reader points, the pointer rides on one stalk after another. */
function idlePointer(seconds: number): Vector2 {
  const turn = Math.floor(seconds / 4)
  const on = (count: number): Vector2 => pointOnStalk(STALKS[(2 * count + 2) % STALKS.length]!, 1.9, seconds)
  const { x, y } = on(turn).lerp(on(turn + 1), Math.max(0, (seconds % 4) - 3.5) * 2)
  return new Vector2(0.5 + (2 * x) / WIDTH, 1 - y / HEIGHT)
}

export function TwoAnswers(): ReactElement {
  const page = useRef<HTMLDivElement>(null)
  const pointer = useRef<Vector2>(null)
  const [answers, setAnswers] = useState<Answers>()
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion)').matches)
  const named = SIDES.flatMap(({ side }) => (answers?.[side] ? [{ id: `${side} ${answers[side]}` }] : []))

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    pointer.current = new Vector2(((2 * (clientX - left)) / width) % 1, (clientY - top) / height)
  }
  function showPointer({ x, y }: Vector2): void {
    page.current?.style.setProperty('--x', `${100 * x}%`)
    page.current?.style.setProperty('--y', `${100 * y}%`)
  }
  function showAnswers(next: Answers): void {
    setAnswers((last) => (last && SIDES.every(({ side }) => last[side] === next[side]) ? last : next))
  }

  return (
    <div ref={page} className="two-answers">
      <PickingProvider>
        <Canvas
          orthographic
          flat
          camera={CAMERA}
          onPointerMove={follow}
          onPointerLeave={() => (pointer.current = null)}
        >
          <PickingLayer />
          <Garden pointer={pointer} isPaused={isPaused} onMove={showPointer} onAnswers={showAnswers} />
          <Outline of={named} color="white" width={3} />
          <hemisphereLight args={['white', '#334155', 1.6]} />
          <directionalLight position={[-4, 3, 5]} intensity={2} />
        </Canvas>
      </PickingProvider>
      {SIDES.map(({ side, title, note }) => (
        <section key={side} aria-label={title}>
          <header>
            <strong>{title}</strong> {note}
          </header>
          {answers && (
            <div className="two-answers-pointer" data-wrong={answers[side] !== answers.picker}>
              <span>{`${answers[side] === answers.picker ? '✓' : '✗'} ${answers[side] ?? 'Nothing'}`}</span>
            </div>
          )}
        </section>
      ))}
      <button type="button" onClick={() => setPaused(!isPaused)}>
        {isPaused ? 'Play' : 'Pause'}
      </button>
    </div>
  )
}
