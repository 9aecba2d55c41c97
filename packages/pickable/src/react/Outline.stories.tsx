import { CubeField } from '@pickable/scenes/CubeField.tsx'
import { canvasPropsOf, KINDS } from '@pickable/scenes/kinds/index.ts'
import { BACKGROUND, OUTLINE, PALETTE } from '@pickable/scenes/palette.ts'
import { SelectionPanel } from '@pickable/scenes/stage/SelectionPanel.tsx'
import { Stage } from '@pickable/scenes/stage/Stage.tsx'
import { driveStory } from '@pickable/scenes/stage/story-driver.ts'
import { Canvas } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState, type ReactElement } from 'react'
import { blit, ImageEffect, Outline, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import type { Effect, OutlineProps } from 'react-three-pickable'
import { expect } from 'storybook/test'
import { ShaderMaterial, Vector2, Vector3 } from 'three'

const meta: Meta<typeof Outline> = { title: 'Outline', component: Outline }
export default meta

const KEPT = { preserveDrawingBuffer: true }

function Shapes(): ReactElement {
  return (
    <>
      <Pickable id="knot" position={[0.4, 1.3, -0.5]}>
        <mesh name="knot">
          <torusKnotGeometry args={[0.8, 0.25, 128, 16]} />
          <meshStandardMaterial color={PALETTE[1]} />
        </mesh>
        <Pickable id="moon" position={[1.9, 0.8, 0]}>
          <mesh>
            <sphereGeometry args={[0.35]} />
            <meshStandardMaterial color={PALETTE[4]} />
          </mesh>
        </Pickable>
      </Pickable>
      <Pickable id="crate" position={[-2.2, 0.6, 0]} rotation-y={0.5}>
        <mesh>
          <boxGeometry args={[1.2, 1.2, 1.2]} />
          <meshStandardMaterial color={PALETTE[2]} />
        </mesh>
      </Pickable>
      <Pickable id="wall" position={[1.4, 0.6, 1.4]}>
        <mesh>
          <boxGeometry args={[1.8, 1.2, 0.2]} />
          <meshStandardMaterial color={PALETTE[0]} />
        </mesh>
      </Pickable>
      <mesh rotation-x={-Math.PI / 2}>
        <circleGeometry args={[4, 64]} />
        <meshStandardMaterial color="#334155" />
      </mesh>
    </>
  )
}

const share = { control: { type: 'range', min: 0, max: 1, step: 0.05 } } as const

/** Every prop. The moon is nested in the knot, and the wall hides a part of it. */
export const Playground: StoryObj<OutlineProps> = {
  args: {
    of: 'selection',
    color: '#ff5a36',
    activeColor: OUTLINE,
    width: 3,
    opacity: 1,
    fill: 0,
    hidden: 'dim',
    nested: true,
  },
  argTypes: {
    of: { control: 'inline-radio', options: ['selection', 'hover'] },
    hidden: { control: 'inline-radio', options: ['dim', 'show', 'hide'] },
    color: { control: 'color' },
    activeColor: { control: 'color' },
    width: { control: { type: 'range', min: 1, max: 32, step: 0.25 } },
    opacity: share,
    fill: share,
  },
  render: (args) => (
    <PickingProvider defaultSelection={[{ id: 'crate' }, { id: 'knot' }]}>
      <Stage
        frameloop="demand"
        gl={KEPT}
        camera={{ position: [1, 3.5, 9], fov: 35 }}
        target={[0, 0.9, 0]}
        panels={<SelectionPanel />}
      >
        <PickingLayer hover />
        <Shapes />
        <Outline {...args} />
      </Stage>
    </PickingProvider>
  ),
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow(OUTLINE),
}

/** The outline follows what the shaders draw, holes included. */
export const HardKinds: StoryObj<{ kind: string; changed: boolean }> = {
  args: { kind: 'discard', changed: false },
  argTypes: { kind: { control: 'select', options: KINDS.map(({ name }) => name) } },
  render: ({ kind: name, changed }) => {
    const kind = KINDS.find((one) => one.name === name)!
    return (
      <PickingProvider key={name} defaultSelection={[{ id: 'subject' }]}>
        <div className="stage" style={{ background: BACKGROUND }}>
          <Canvas {...canvasPropsOf(kind)}>
            <PickingLayer {...kind.layer} />
            <kind.Scene changed={changed} />
            <Outline color="white" width={4} />
          </Canvas>
        </div>
      </PickingProvider>
    )
  },
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow('#ffffff'),
}

/** One InstancedMesh. Each selected instance gets its own line, also where it touches the next. */
export const TouchingInstances: StoryObj = {
  render: () => (
    <PickingProvider defaultSelection={[{ id: 'columns', indices: [2, 14, 15, 20, 21, 22] }]}>
      <Stage frameloop="demand" camera={{ position: [4, 11, 9], fov: 35 }} panels={<SelectionPanel />}>
        <PickingLayer hover />
        <Pickable id="columns" indexed>
          <CubeField side={6} spacing={1} />
        </Pickable>
        <Outline of="hover" color="white" hidden="hide" />
        <Outline color={OUTLINE} width={4} />
      </Stage>
    </PickingProvider>
  ),
  play: async ({ canvas, canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('cubes')
    story.click(new Vector3(-2.5, 0.5, 2.5), { shiftKey: true })
    await expect(await canvas.findByText('7 items', {}, { timeout: 30_000 })).toBeVisible()
  },
}

function shaderEffect(name: string, color: string): Effect {
  const size = new Vector2()
  const material = new ShaderMaterial({
    uniforms: { size: { value: size } },
    vertexShader: 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position, 1.0); }',
    fragmentShader: `uniform sampler2D tDiffuse; uniform vec2 size; varying vec2 vUv; void main() { gl_FragColor = ${color}; }`,
  })
  return {
    name,
    resize: (width, height) => void size.set(width, height),
    apply: (renderer, source, destination) => blit(renderer, source, destination, material),
    dispose: () => material.dispose(),
  }
}

function Effects({ first }: { first: string }): ReactElement[] {
  const [effects] = useState(() => [
    shaderEffect('mosaic', 'texture2D(tDiffuse, (floor(vUv * size / 10.0) + 0.5) * 10.0 / size)'),
    shaderEffect('scanlines', 'texture2D(tDiffuse, vUv) * vec4(vec3(0.75 + 0.25 * sin(vUv.y * size.y * 0.8)), 1.0)'),
  ])
  return effects.map((effect) => (
    <ImageEffect key={effect.name} effect={effect} order={effect.name === first ? 0 : 1} />
  ))
}

/** Two effects of a few lines each. Swap their order; the outline follows both and stays sharp. */
export const EffectChain: StoryObj<{ first: string }> = {
  args: { first: 'mosaic' },
  argTypes: { first: { control: 'inline-radio', options: ['mosaic', 'scanlines'] } },
  render: ({ first }) => (
    <PickingProvider defaultSelection={[{ id: 'crate' }]}>
      <Stage
        frameloop="demand"
        gl={KEPT}
        camera={{ position: [1, 3.5, 9], fov: 35 }}
        target={[0, 0.9, 0]}
        panels={<SelectionPanel />}
      >
        <PickingLayer />
        <Shapes />
        <Effects first={first} />
        <Outline color={OUTLINE} width={3} />
      </Stage>
    </PickingProvider>
  ),
  play: ({ canvasElement }) => driveStory(canvasElement).expectToShow(OUTLINE),
}
