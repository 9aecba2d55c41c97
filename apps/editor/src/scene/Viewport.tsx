import { Canvas } from '@react-three/fiber'
import type { ReactElement } from 'react'
import { useEditor } from '../state/context.ts'
import { CameraRig } from './CameraRig.tsx'
import { Contents } from './Contents.tsx'
import { PlaybackClock } from './PlaybackClock.tsx'
import { RoomLight } from './RoomLight.tsx'

/** The canvas is clear, so the page's theme gives it its background. */
export function Viewport(): ReactElement {
  const { viewpoint } = useEditor()
  return (
    <Canvas frameloop="demand" shadows="percentage" flat camera={viewpoint.camera}>
      <CameraRig />
      <RoomLight />
      <PlaybackClock />
      <Contents />
    </Canvas>
  )
}
