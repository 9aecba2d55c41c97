import { Map as MapLibre, MercatorCoordinate, type CustomLayerInterface } from 'maplibre-gl'
import 'maplibre-gl/dist/maplibre-gl.css'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { createPicker, createPickingStore, registerPickable, type Hit } from 'react-three-pickable/core'
import { BoxGeometry, Camera, Matrix4, Mesh, MeshBasicMaterial, Scene, Vector3, WebGLRenderer } from 'three'

const ORIGIN: [number, number] = [8.54, 47.37]
const BUILDINGS = [
  { id: 'Tower', x: -40, height: 90, color: '#38bdf8' },
  { id: 'Hall', x: 40, height: 30, color: '#f472b6' },
]

function buildingsLayer(map: MapLibre, onPick: (hit: Hit | null) => void): CustomLayerInterface {
  const store = createPickingStore()
  const scene = new Scene()
  for (const { id, x, height, color } of BUILDINGS) {
    const sides = ['#64748b', '#64748b', color, color, '#94a3b8', '#94a3b8'].map(
      (side) => new MeshBasicMaterial({ color: side }),
    )
    const mesh = new Mesh(new BoxGeometry(40, height, 40), sides)
    mesh.position.set(x, height / 2, 0)
    scene.add(mesh)
    registerPickable(store, mesh, { id })
  }

  // From the scene's metres, with y up, to the map's coordinates.
  const at = MercatorCoordinate.fromLngLat(ORIGIN)
  const metre = at.meterInMercatorCoordinateUnits()
  const toMap = new Matrix4().makeTranslation(at.x, at.y, 0).scale(new Vector3(metre, -metre, metre))
  toMap.multiply(new Matrix4().makeRotationX(Math.PI / 2))

  const canvas = map.getCanvas()
  const camera = new Camera()
  const renderer = new WebGLRenderer({ canvas, context: canvas.getContext('webgl2')! })
  renderer.autoClear = false
  const picker = createPicker(store, { renderer, layers: () => [{ scene, camera }] })

  map.on('resize', () => renderer.setSize(canvas.width, canvas.height, false))
  map.on('click', async ({ point }) => {
    renderer.resetState()
    onPick(await picker.pick(point.x, point.y))
  })

  return {
    id: 'buildings',
    type: 'custom',
    renderingMode: '3d',
    render(_gl, { defaultProjectionData }) {
      camera.projectionMatrix.fromArray(defaultProjectionData.mainMatrix).multiply(toMap)
      renderer.resetState()
      renderer.render(scene, camera)
      picker.compileAhead()
    },
    onRemove() {
      picker.dispose()
      renderer.dispose()
    },
  }
}

export default function App(): ReactElement {
  const container = useRef<HTMLDivElement>(null!)
  const [hit, setHit] = useState<Hit | null>(null)

  useEffect(() => {
    const map = new MapLibre({
      container: container.current,
      style: {
        version: 8,
        sources: {},
        layers: [{ id: 'land', type: 'background', paint: { 'background-color': '#e2e8f0' } }],
      },
      center: ORIGIN,
      zoom: 16.5,
      pitch: 55,
      bearing: 25,
    })
    map.on('load', () => map.addLayer(buildingsLayer(map, setHit)))
    return () => map.remove()
  }, [])

  return (
    <>
      <div ref={container} style={{ position: 'fixed', inset: 0 }} />
      <output style={{ position: 'fixed', top: 16, left: 16, color: 'black' }}>
        {hit ? `${hit.id}, ${Math.round(hit.point.y)} m up` : 'Click a building.'}
      </output>
    </>
  )
}
