import { useLoader } from '@react-three/fiber'
import { useEffect, useMemo, type ReactElement } from 'react'
import { Box3, Mesh, MeshStandardMaterial, Vector3, type Material, type Object3D } from 'three'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

// three's own loader finds the decoder beside itself, where drei's `useGLTF` would fetch it from a CDN.
const dracoLoader = new DRACOLoader()

export interface ModelProps {
  url: string
  name: string
  color: string
  height: number
}

function standOnFloor(model: Object3D, height: number): void {
  const bounds = new Box3().setFromObject(model)
  const scale = height / bounds.getSize(new Vector3()).y
  model.scale.multiplyScalar(scale)
  model.position.y -= bounds.min.y * scale
}

function paint(model: Object3D, material: Material): void {
  model.traverse((object) => {
    if (!(object instanceof Mesh)) return
    object.material = material
    object.castShadow = true
  })
}

/** A glTF model in one colour, standing on y = 0. Suspends while it loads. */
export function Model({ url, name, color, height }: ModelProps): ReactElement {
  const { scene } = useLoader(GLTFLoader, url, (loader) => loader.setDRACOLoader(dracoLoader))
  const material = useMemo(() => new MeshStandardMaterial({ color, roughness: 0.4 }), [color])
  useEffect(() => () => material.dispose(), [material])
  const model = useMemo(() => {
    const copy = scene.clone()
    paint(copy, material)
    standOnFloor(copy, height)
    return copy
  }, [scene, material, height])
  return <primitive object={model} name={name} />
}
