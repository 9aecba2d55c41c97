import type { ReactElement } from 'react'
import truckUrl from '../models/truck.gltf?url'
import { ModelViewer } from './ModelViewer.tsx'

export function TruckViewer(): ReactElement {
  return <ModelViewer url={truckUrl} />
}
