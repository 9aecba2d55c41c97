import { _roots } from '@react-three/fiber'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { Color, Raycaster, SRGBColorSpace, Vector2 } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands, page } from 'vitest/browser'
import App from '../recipes/Building.tsx'
import { loadIfc } from './loadIfc.ts'

const PATIENCE = { timeout: 20_000 }
const view = () => _roots.get(document.querySelector('canvas'))?.store.getState()
const textOf = (label) => document.querySelector(`[aria-label=${label}]`)?.textContent
const hueOf = (style) => new Color(style).getHSL({}, SRGBColorSpace).h

/** One place on the page for each element that CPU rays find with some room round it. */
function spotsOf(elements) {
  const { scene, camera, gl } = view()
  const { left, top, width, height } = gl.domElement.getBoundingClientRect()
  const raycaster = new Raycaster()
  const seenAt = (x, y) => {
    raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera)
    const [hit] = raycaster.intersectObject(scene.getObjectByName('opaque').parent)
    return hit?.object.name === 'opaque' && elements[hit.object.geometry.attributes.feature.getX(hit.face.a)]
  }
  const spots = new Map()
  for (let x = 20; x < width; x += 30)
    for (let y = 20; y < height; y += 30) {
      const element = seenAt(x, y)
      if (!element || spots.has(element)) continue
      if ([-3, 3].every((by) => seenAt(x + by, y) === element && seenAt(x, y + by) === element))
        spots.set(element, { pixel: [x, y], onPage: [left + x, top + y] })
    }
  return spots
}

function hueAt([x, y]) {
  const { gl, advance } = view()
  advance(performance.now())
  const copy = new OffscreenCanvas(1, 1).getContext('2d')
  copy.drawImage(gl.domElement, -x, -y)
  return hueOf(`rgb(${copy.getImageData(0, 0, 1, 1).data.slice(0, 3)})`)
}

it('opens the duplex, and names, lists and colours the elements that CPU rays find', async () => {
  const text = await (await fetch('/samples/ifc/duplex.ifc')).text()
  const { elements } = await loadIfc(text)
  const root = createRoot(document.body.appendChild(document.createElement('div')))
  onTestFinished(() => root.unmount())
  root.render(
    <StrictMode>
      <App />
    </StrictMode>,
  )
  await page.getByLabelText('Drop an IFC file').upload(new File([text], 'duplex.ifc'))
  await expect.poll(() => textOf('File'), PATIENCE).toBe('duplex.ifc: 215 elements.')
  await vi.waitUntil(() => view()?.controls?.target.length() > 0, PATIENCE)
  view().advance(performance.now())

  const spots = spotsOf(elements)
  expect(spots.size).toBeGreaterThan(5)
  for (const [{ name, storey, kind, data }, { onPage }] of spots) {
    await commands.mouse([['click', ...onPage]])
    await expect.poll(() => textOf('Inspector'), PATIENCE).toContain(data.GlobalId)
    expect(textOf('Inspector')).toMatch(new RegExp(`${storey}.*${kind}.*(PSet_Revit_|Part of)`))
    await expect.element(page.getByRole('row', { name, selected: true })).toBeVisible()
  }

  await page.getByLabelText('Colour by class').click()
  const legend = new Map(
    [...document.querySelectorAll('footer b')].map((one) => [one.textContent, hueOf(one.style.color)]),
  )
  expect(new Set(legend.keys())).toEqual(new Set(elements.map(({ kind }) => kind)))
  expect(new Set(legend.values()).size).toBe(legend.size)
  await commands.mouse([['click', 5, 300]])
  for (const [{ kind }, { pixel }] of spots) await expect.poll(() => hueAt(pixel)).toBeCloseTo(legend.get(kind), 1.5)

  await page.getByRole('searchbox').fill('Basic Wall')
  const walls = text.match(/=IFCWALL\w*\(.*'Basic Wall/g).length
  await expect.element(page.getByText(`${walls} results`)).toBeVisible()
})
