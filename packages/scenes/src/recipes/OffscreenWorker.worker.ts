import { createPicker, createPickingStore, registerPickable, type Picker } from 'react-three-pickable/core'
import * as THREE from 'three'

export type Message =
  | { type: 'start'; canvas: OffscreenCanvas }
  | { type: 'resize'; width: number; height: number; ratio: number }
  | { type: 'click'; x: number; y: number }

const scene = new THREE.Scene()
scene.background = new THREE.Color('#0f172a')
const camera = new THREE.PerspectiveCamera()
camera.position.z = 8
const ring = new THREE.Mesh(new THREE.TorusGeometry(1.5, 0.4), new THREE.MeshBasicMaterial({ color: '#38bdf8' }))
const ball = new THREE.Mesh(new THREE.SphereGeometry(0.6), new THREE.MeshBasicMaterial({ color: '#f472b6' }))
scene.add(ring, ball)

const store = createPickingStore()
registerPickable(store, ring, { id: 'Ring' })
registerPickable(store, ball, { id: 'Ball' })

let renderer: THREE.WebGLRenderer
let picker: Picker

addEventListener('message', async ({ data }: MessageEvent<Message>) => {
  if (data.type === 'start') {
    renderer = new THREE.WebGLRenderer({ canvas: data.canvas, antialias: true })
    picker = createPicker(store, { renderer, layers: () => [{ scene, camera }] })
  } else if (data.type === 'resize') {
    renderer.setDrawingBufferSize(data.width, data.height, data.ratio)
    camera.aspect = data.width / data.height
    camera.updateProjectionMatrix()
    renderer.render(scene, camera)
  } else {
    const hit = await picker.pick(data.x, data.y)
    postMessage(hit?.id ?? null)
  }
})
