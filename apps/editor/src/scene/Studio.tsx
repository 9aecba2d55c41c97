import { Grid } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useRef, type ReactElement } from 'react'
import { PickThrough } from 'react-three-pickable'
import { Vector3, type DirectionalLight, type Group, type Mesh, type ShaderMaterial } from 'three'
import { useEditor } from '../state/context.ts'

const SUNWARD = [-0.35, 1, 0.6] as const

/** Light, shadows and a ground grid, which follow the orbit so that they suit a model of any size. */
export function Studio(): ReactElement {
  const { viewpoint } = useEditor()
  const sun = useRef<DirectionalLight>(null)
  const ground = useRef<Group>(null)
  const grid = useRef<Mesh>(null)
  useFrame(() => {
    const { target, distance } = viewpoint
    const { position, shadow, target: aim } = sun.current!
    position.copy(target).addScaledVector(new Vector3(...SUNWARD), 2 * distance)
    aim.position.copy(target)
    aim.updateMatrixWorld()
    const half = 0.7 * distance
    Object.assign(shadow.camera, { left: -half, right: half, top: half, bottom: -half, near: 0, far: 5 * distance })
    shadow.camera.updateProjectionMatrix()
    shadow.normalBias = distance / 400

    const cell = 10 ** Math.floor(Math.log10(distance / 2.5))
    const { uniforms } = grid.current!.material as ShaderMaterial
    // The lines are laid out in the grid's own frame, so it moves by whole sections.
    const snapped = (value: number): number => cell * Math.round(value / cell)
    ground.current!.position.set(snapped(target.x), -distance / 2000, snapped(target.z))
    ground.current!.scale.setScalar(distance)
    uniforms.cellSize!.value = cell / 5 / distance
    uniforms.sectionSize!.value = cell / distance
    uniforms.fadeDistance!.value = 2.2 * distance
  })
  return (
    <>
      <directionalLight ref={sun} intensity={1.7} castShadow shadow-mapSize={[2048, 2048]} shadow-radius={4} />
      <PickThrough>
        <group ref={ground}>
          <Grid
            ref={grid}
            args={[6, 6]}
            cellColor="#8391a7"
            sectionColor="#8391a7"
            cellThickness={0.45}
            sectionThickness={0.7}
            fadeStrength={1.5}
          />
          <mesh rotation-x={-Math.PI / 2} receiveShadow renderOrder={-1}>
            <planeGeometry args={[2, 2]} />
            <shadowMaterial opacity={0.2} depthWrite={false} />
          </mesh>
        </group>
      </PickThrough>
    </>
  )
}
