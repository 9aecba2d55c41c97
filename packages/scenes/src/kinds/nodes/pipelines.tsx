import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, type ReactElement } from 'react'
import { color, mrt, output, pass, vec4 } from 'three/tsl'
import { RenderPipeline, type WebGPURenderer } from 'three/webgpu'
import type { Kind, KindProps } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { OnBackdrop, SUBJECT_ON_BACKDROP, useOnce } from '../parts.tsx'
import { usePhased } from './nodeKind.tsx'
import { redMaterial, waved } from './shapes.ts'

/** Takes over the drawing, and adds a second attachment to the first, as a selective bloom does. */
function GlowPipeline(): null {
  const { gl, scene, camera } = useThree()
  const pipeline = useOnce(() => {
    const scenePass = pass(scene, camera).setMRT(mrt({ output, glow: vec4(0) }))
    const glowing = scenePass.getTextureNode('output').add(vec4(scenePass.getTextureNode('glow').rgb, 0))
    return new RenderPipeline(gl as unknown as WebGPURenderer, glowing)
  })
  useEffect(() => () => pipeline.dispose(), [pipeline])
  useFrame(() => pipeline.render(), 1)
  return null
}

/** The card is black, and red only by its glow. */
function Glowing({ changed }: KindProps): ReactElement {
  const material = usePhased(changed, (phase) =>
    redMaterial({ color: 'black', positionNode: waved(phase), mrtNode: mrt({ glow: vec4(color(HUES.red), 1) }) }),
  )
  return (
    <>
      <GlowPipeline />
      <OnBackdrop>
        <mesh material={material}>
          <planeGeometry args={[5, 3, 24, 1]} />
        </mesh>
      </OnBackdrop>
    </>
  )
}

export const PIPELINE_KINDS: Kind[] = [
  {
    name: 'mrtNode in a RenderPipeline',
    notOnCompatibility: 'three warns that it cannot blend each target apart.',
    Scene: Glowing,
    legend: SUBJECT_ON_BACKDROP,
    ghostLeavesTrace: true,
  },
]
