import type { RootState } from '@react-three/fiber'
import { Raycaster, Vector2, type Object3D } from 'three'
import type { Target } from './legend.ts'

/** What three's Raycaster, with its default thresholds and the camera's layers, finds first at a CSS pixel. */
export function raycastAt({ scene, camera, size }: RootState, x: number, y: number): Target | null {
  const raycaster = new Raycaster()
  raycaster.layers.mask = camera.layers.mask
  raycaster.setFromCamera(new Vector2((x / size.width) * 2 - 1, 1 - (y / size.height) * 2), camera)
  const [hit] = raycaster.intersectObject(scene)
  if (!hit) return null
  let owner: Object3D | null = hit.object
  while (owner && !owner.name) owner = owner.parent
  const index = hit.instanceId ?? hit.batchId ?? ('isPoints' in hit.object ? hit.index : undefined)
  return owner && { id: owner.name, index }
}
