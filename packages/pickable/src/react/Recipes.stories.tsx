import { IfcWriter } from '@pickable/scenes/ifc/IfcWriter.ts'
import { recipeStory } from '@pickable/scenes/manual/recipeStory.tsx'
import Brushing from '@pickable/scenes/recipes/Brushing.tsx'
import Building from '@pickable/scenes/recipes/Building.tsx'
import Composer from '@pickable/scenes/recipes/Composer.tsx'
import Decal from '@pickable/scenes/recipes/Decal.tsx'
import Dragging from '@pickable/scenes/recipes/Dragging.tsx'
import Measuring from '@pickable/scenes/recipes/Measuring.tsx'
import ModelParts from '@pickable/scenes/recipes/ModelParts.tsx'
import Notes from '@pickable/scenes/recipes/Notes.tsx'
import PhysicsBodies from '@pickable/scenes/recipes/PhysicsBodies.tsx'
import SectionBox from '@pickable/scenes/recipes/SectionBox.tsx'
import SharedSelection from '@pickable/scenes/recipes/SharedSelection.tsx'
import Testing from '@pickable/scenes/recipes/Testing.tsx'
import Tooltip from '@pickable/scenes/recipes/Tooltip.tsx'
import ViewLink from '@pickable/scenes/recipes/ViewLink.tsx'
import Webgpu from '@pickable/scenes/recipes/Webgpu.tsx'
import { centreOf, driveStory, PATIENCE, type StoryDriver } from '@pickable/scenes/stage/story-driver.ts'
import { advance, invalidate } from '@react-three/fiber'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, userEvent, waitFor, within } from 'storybook/test'
import { Box3, Color, SRGBColorSpace, Vector3, type Object3D } from 'three'

const meta: Meta = { title: 'Recipe apps', id: 'recipes', tags: ['!autodocs'] }
export default meta

const [ORANGE, WHITE] = ['#ffa500', '#ffffff']

async function expectStatus(page: HTMLElement, text: string): Promise<void> {
  await waitFor(() => expect(within(page).getByRole('status').textContent).toBe(text), PATIENCE)
}

/** A recipe does not preserve its drawing buffer, so its canvas can be read only straight after a frame. */
async function nextFrame(): Promise<void> {
  invalidate()
  await new Promise(requestAnimationFrame)
}

async function expectOutline(story: StoryDriver, color: string): Promise<void> {
  await waitFor(async () => {
    await nextFrame()
    await expect((await story.pixelsIn(color)).length).toBeGreaterThan(100)
  }, PATIENCE)
}

const upOf = (object: Object3D): Vector3 => new Vector3(0, 1, 0).transformDirection(object.matrixWorld)

/** `PickableModel` makes each node of a glTF selectable, and gives it the node's `extras` as its data. */
export const PartsOfAModel: StoryObj = {
  ...recipeStory({ ModelParts }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    story.click(centreOf(await story.find('Cab')))
    await expectStatus(canvasElement, 'truck/Cab weighs 620 kg.')
    await expectOutline(story, ORANGE)
    story.click(centreOf(await story.find('Wheel')))
    await expectStatus(canvasElement, 'truck/Wheel weighs 45 kg.')
  },
}

const hueOf = (color: Color): number => color.getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace).h

function drop(name: string, text: string): void {
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(new File([text], name))
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
}

/** `getItem` names each element of a merged IFC model, for the tree and the inspector. Drop your own file on it. */
export const AnIfcBuilding: StoryObj = {
  name: 'An IFC Building',
  ...recipeStory({ Building }),
  play: async ({ canvasElement }) => {
    const [story, page] = [driveStory(canvasElement), within(canvasElement)]
    const expectText = (label: string, text: string | RegExp): Promise<void> =>
      waitFor(() => expect(page.getByLabelText(label)).toHaveTextContent(text), PATIENCE)
    const findBox = async (): Promise<Box3> => new Box3().setFromObject(await story.find('opaque'))
    const { min, max } = await findBox()
    const roof = new Vector3(min.x + 6, max.y, min.z + 6)
    // Below the sill of the first floor's east wall, in metres from the corner of the ground slab.
    const wall = new Vector3(19.65, 4.1, 6).add(min)
    story.click(wall)
    await expectText('Inspector', /East wall.*IfcWall.*Pset_WallCommon/)
    await expectOutline(story, WHITE)
    await expect(await page.findByRole('row', { name: /^East wall/, selected: true })).toBeVisible()

    await userEvent.click(page.getByLabelText('Colour by class'))
    for (const [kind, point] of Object.entries({ Wall: wall, Roof: roof })) {
      const { color } = within(page.getByLabelText('Legend')).getByText(kind).style
      await waitFor(async () => {
        await nextFrame()
        const [{ data, width }, [x, y]] = [await story.picture(), story.pixelOf(point)]
        const shown = new Color(`rgb(${data.slice(4 * (y * width + x)).slice(0, 3)})`)
        await expect(hueOf(shown)).toBeCloseTo(hueOf(new Color(color)), 1.5)
      }, PATIENCE)
    }

    story.click(roof)
    await expectText('Inspector', 'Flat roof')
    await userEvent.click(within(await page.findByRole('row', { name: /^Roof level/ })).getByLabelText(/^Hide/))
    await nextFrame()
    story.click(roof)
    await expectText('Inspector', 'Third floor')

    drop('notes.txt', 'Not a building')
    await expectText('File', 'Cannot open notes.txt. It is not an IFC file')
    const shed = new IfcWriter('Shed')
    shed.element(shed.storey('Yard', 0), 'Wall', '<b>Fence</b>', [{ from: [0, 0, 0], to: [4, 0.2, 2] }], { Height: 2 })
    drop('shed.ifc', shed.finish())
    await expectText('File', 'shed.ifc: 1 element.')
    await expectText('Inspector', 'Nothing selected')
    story.click((await findBox()).getCenter(new Vector3()))
    await expectText('Inspector', '<b>Fence</b>')
  },
}

/** `anchorOf` fixes a click to its part, and a `<Pin>` shows the note there while that can be seen. */
export const NotesOnAModel: StoryObj = {
  ...recipeStory({ Notes }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const note = (): DOMRect | undefined => within(canvasElement).queryByText('Scratched')?.getBoundingClientRect()
    const cab = await story.find('Cab')
    story.click(centreOf(cab))
    await waitFor(() => expect(note()).toBeDefined(), PATIENCE)
    const { top } = note()!

    cab.position.y += 0.5
    await nextFrame()
    await waitFor(() => expect(note()?.top).toBeLessThan(top - 10), PATIENCE)

    // From the other side, the cab is in the way.
    story.cameraPosition().negate()
    await nextFrame()
    await waitFor(() => expect(note()).toBeUndefined(), PATIENCE)
    story.cameraPosition().negate()
    await nextFrame()
    await waitFor(() => expect(note()).toBeDefined(), PATIENCE)
  },
}

/** `onHover` says what is under the pointer, and a plain `div` follows the pointer to show it. */
export const TooltipOnHover: StoryObj = {
  ...recipeStory({ Tooltip }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const rings = await story.find('rings')
    const tip = within(canvasElement).getByRole('tooltip', { hidden: true })
    story.drag([new Vector3()], 0)
    await waitFor(() => expect(tip).toHaveTextContent('Saturn'), PATIENCE)
    await expect(tip).toBeVisible()
    const { left } = tip.getBoundingClientRect()

    story.drag([rings.localToWorld(new Vector3(2.2, 0, 0))], 0)
    await waitFor(() => expect(tip).toHaveTextContent('The rings'), PATIENCE)
    await expect(tip.getBoundingClientRect().left).toBeGreaterThan(left + 50)

    story.drag([rings.localToWorld(new Vector3(1.5, 0, 0))], 0)
    await waitFor(() => expect(tip).not.toBeVisible(), PATIENCE)
  },
}

/** A hit's point and normal place a decal. The decal is then what shows there, so a second click hits it. */
export const DecalAtTheClick: StoryObj = {
  ...recipeStory({ Decal }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const ring = await story.find('ring')
    const stickers = (): Object3D[] => ring.parent!.getObjectsByProperty('name', 'sticker')
    const [left, right] = [new Vector3(-1.3, 0, 0), new Vector3(1.3, 0, 0)].map((middle) =>
      ring.children[0]!.localToWorld(middle.setZ(0.65)),
    ) as [Vector3, Vector3]
    story.click(left)
    story.click(right)
    await waitFor(() => expect(stickers()).toHaveLength(2), PATIENCE)
    const [first, second] = stickers() as [Object3D, Object3D]
    await expect(centreOf(first).distanceTo(left)).toBeLessThan(0.1)
    await nextFrame()

    // Only a sticker's own handler removes it. A hit on the ring would add a third.
    story.click(left)
    await waitFor(() => expect(stickers().map(({ id }) => id)).toEqual([second.id]), PATIENCE)
  },
}

/** A drag's `under` is the surface behind the cone, which takes its point and leans along its normal. */
export const DraggingOverSurfaces: StoryObj = {
  ...recipeStory({ Dragging }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const cone = await story.find('cone')
    const normal = new Vector3(0.6, 0.64, 0.48)
    const onHill = new Vector3(0.6, 0, -0.5).addScaledVector(normal, 1.5)
    story.drag([centreOf(cone), new Vector3(0, 0, 2), onHill])
    await waitFor(() => expect(cone.position.distanceTo(onHill)).toBeLessThan(0.03), PATIENCE)
    await nextFrame()
    await expect(upOf(cone).angleTo(normal)).toBeLessThan(0.1)
  },
}

/** A dragged box selects instances, even those behind others. Their indices are the rows of the data. */
export const BrushingAChart: StoryObj = {
  ...recipeStory({ Brushing }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const bars = (await story.find('bars')).children
    const corners = [new Vector3(-6, 3, -1), new Vector3(4, 0, 1)]
    const [[left, top], [right, bottom]] = [story.pixelOf(corners[0]!), story.pixelOf(corners[1]!)]
    const inside = bars.filter(({ position }) => {
      const [x, y] = story.pixelOf(position)
      return x > left && x < right && y > top && y < bottom
    })
    await expect(inside.length).toBeGreaterThan(20)
    story.drag(corners)
    const total = inside.reduce((sum, bar) => sum + bar.scale.y, 0)
    const brushed = `Brushed: ${inside.length}. Total: ${total.toFixed(1)}.`
    await expectStatus(canvasElement, brushed)

    // A box in the sky holds nothing. Escape brings the selection back.
    const sky = new Vector3(0, 9.5, 0)
    story.press(sky)
    story.pull(new Vector3(1, 9, 0))
    await expectStatus(canvasElement, 'Brushed: 0. Total: 0.0.')
    await userEvent.keyboard('{Escape}')
    await expectStatus(canvasElement, brushed)

    // With Shift, the count has both the old bars and the new, while the button is still down.
    const [from, to] = [new Vector3(-6, 0, 7), new Vector3(8, 0, 7)]
    const [[fromX, fromY], [toX, toY]] = [story.pixelOf(from), story.pixelOf(to)]
    const both = bars.filter((bar) => {
      const [x, y] = story.pixelOf(bar.position)
      return inside.includes(bar) || (x > fromX && x < toX && y > fromY && y < toY)
    })
    await expect(both.length).toBeGreaterThan(inside.length)
    story.press(from, { shiftKey: true })
    story.pull(to)
    const sum = both.reduce((before, bar) => before + bar.scale.y, 0)
    await expectStatus(canvasElement, `Brushed: ${both.length}. Total: ${sum.toFixed(1)}.`)
  },
}

/** `snap` moves a rough click to a corner, a midpoint or an edge, and `growFace` finds the face round a triangle. */
export const MeasuringAPart: StoryObj = {
  ...recipeStory({ Measuring }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('ramp')
    // The ramp is 4 m long, 3 m high and 2 m wide, so its slope is 5 m long.
    story.click(new Vector3(0, 0, 0))
    await expectStatus(canvasElement, 'Area: 10.000 m².')
    story.click(new Vector3(1, -1.48, 1))
    await expectStatus(canvasElement, 'Length: 4.000 m.')
    story.click(new Vector3(1, 0.73, 1))
    await expectStatus(canvasElement, `Length: 5.000 m. Angle: ${((Math.atan2(3, 4) * 180) / Math.PI).toFixed(1)}°.`)
    story.click(new Vector3(1.98, 1.47, 1))
    story.click(new Vector3(0.02, -1.48, 1))
    await expectStatus(canvasElement, `Length: 4.000 m. Distance: ${Math.hypot(2, 3).toFixed(3)} m.`)
  },
}

/** Each handle is a Pickable that slides along its axis, and moves one of a `<Section>`'s six planes. */
export const ASectionBox: StoryObj = {
  name: 'A Section Box',
  ...recipeStory({ SectionBox }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('max-z')
    const eye = story.cameraPosition().clone()
    const slide = async (name: string, axis: 'x' | 'y' | 'z', to: number, stop: number = to): Promise<void> => {
      const { position } = await story.find(name)
      await nextFrame()
      story.drag([position.clone(), Object.assign(position.clone(), { [axis]: to })])
      await waitFor(() => expect(position[axis]).toBeCloseTo(stop, 1), PATIENCE)
    }
    const expectCap = async (point: Vector3, id: string): Promise<void> => {
      await nextFrame()
      story.click(point)
      await expectStatus(canvasElement, `Selected: ${id}.`)
    }
    await expectCap(new Vector3(0.85, 0.3, 0.6), 'mantle')
    await slide('max-z', 'z', 0.3)
    await expectCap(new Vector3(0.85, 0.3, 0.3), 'core')
    await slide('max-y', 'y', 0)
    await expectCap(new Vector3(1.3, 0, -0.4), 'mantle')
    // A face stops short of the one opposite.
    await slide('max-x', 'x', -3, -1.8)
    await expect(story.cameraPosition().distanceTo(eye)).toBeCloseTo(0)
  },
}

/** Rapier moves the crates. Hover outlines one wherever it is, and a click pushes it at the hit's point. */
export const PushingPhysicsBodies: StoryObj = {
  ...recipeStory({ PhysicsBodies }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const crate = await story.find('tomato')
    // The test steps the world itself, so that a slow frame cannot skip the jump.
    await story.withoutFrames(async () => {
      let seconds = 0
      const step = (by: number): void => advance((seconds += by))
      const start = centreOf(crate)
      for (let count = 0; count < 5; count++) step(0.4)
      await expect(centreOf(crate).distanceTo(start)).toBeGreaterThan(1)

      // On its top, which no other crate can hide.
      const nearEdge = (): Vector3 => crate.localToWorld(new Vector3(0.35, 0.5, 0))
      story.drag([nearEdge()], 0)
      await waitFor(async () => {
        step(1 / 60)
        await expect((await story.pixelsIn(WHITE)).length).toBeGreaterThan(100)
      }, PATIENCE)

      story.click(nearEdge())
      await waitFor(async () => {
        step(0.1)
        await expect(centreOf(crate).y).toBeGreaterThan(1)
      }, PATIENCE)
      // A push at its centre would lift it level.
      await expect(upOf(crate).y).toBeLessThan(0.8)
    })
  },
}

/** A link holds the selection, the hidden things and the camera. A damaged link changes nothing, and says why. */
export const AViewInALink: StoryObj = {
  ...recipeStory({ ViewLink }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const page = within(canvasElement)
    const frame = async (): Promise<Uint8ClampedArray> => {
      await nextFrame()
      return (await story.picture()).data
    }
    story.click(centreOf(await story.find('vase')))
    await expectOutline(story, ORANGE)
    await userEvent.click(page.getByRole('button', { name: 'Make a link' }))
    const { hash } = page.getByRole<HTMLAnchorElement>('link')
    const saved = await frame()
    const changes = async (): Promise<number> => (await frame()).filter((value, at) => value !== saved[at]).length

    story.click(new Vector3(1, 0.7, 0.5))
    story.drag([new Vector3(0, 2, 0), new Vector3(0.5, 2, 0), new Vector3(1, 2, 0)])
    await waitFor(async () => expect(await changes()).toBeGreaterThan(10_000), PATIENCE)
    try {
      location.hash = hash.slice(0, -20)
      await waitFor(() => expect(page.getByRole('alert')).toHaveTextContent('cut short'), PATIENCE)
      location.hash = hash
      await waitFor(async () => expect(await changes()).toBe(0), PATIENCE)
    } finally {
      location.hash = ''
    }
  },
}

/** Two people share their selections over Yjs awareness. These two panes need no server. */
export const SeveralPeoplesSelections: StoryObj = {
  name: "Several People's Selections",
  ...recipeStory({ SharedSelection }),
  play: async ({ canvasElement }) => {
    const [left, right] = ['Architect', 'Engineer'].map((name) => within(canvasElement).getByRole('region', { name }))
    const [architect, engineer] = [driveStory(left!), driveStory(right!)]
    await engineer.find('cube')
    architect.click(centreOf(await architect.find('cube')))
    engineer.click(centreOf(await engineer.find('ball')))
    await expectOutline(engineer, ORANGE)
    await expectOutline(architect, '#00bfff')

    await userEvent.click(within(left!).getByRole('checkbox', { name: 'Online' }))
    await waitFor(() => expect(right).not.toHaveTextContent('Architect'), PATIENCE)
    await waitFor(async () => {
      await nextFrame()
      await expect(await engineer.pixelsIn(ORANGE)).toHaveLength(0)
    }, PATIENCE)
    await expectOutline(engineer, '#00bfff')
  },
}

/** Picks and outlines need no set-up beside an `EffectComposer`. The outline is drawn after its effects. */
export const WithAComposer: StoryObj = {
  ...recipeStory({ Composer }, { renderer: 'webgl', because: 'postprocessing needs a WebGLRenderer.' }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    await story.find('dodgerblue')
    story.click(new Vector3(0, 0.7, 0))
    // Bloom or tone mapping would have changed the colour.
    await expectOutline(story, ORANGE)

    await nextFrame()
    const { data, width } = await story.picture()
    const blueAt = ([x, y]: [number, number]): number => data[4 * (y * width + x) + 2]!
    // Only the bloom lights the hole in the ring.
    await expect(blueAt(story.pixelOf(new Vector3()))).toBeGreaterThan(blueAt([0, 0]) + 30)
  },
}

/** With the `webgpu` backend, picks and outlines follow a node material's `positionNode`. */
export const OnWebGPU: StoryObj = {
  name: 'On WebGPU',
  ...recipeStory({ Webgpu }, { renderer: 'webgpu', because: 'node materials need a WebGPURenderer.' }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    const banana = await story.find('ripe')
    await story.withoutFrames(async () => {
      story.click(banana.localToWorld(new Vector3(0.63, 1.45, 0)))
      await expectStatus(canvasElement, 'Selected: ripe.')
      // Where the geometry is, and nothing is drawn.
      story.click(banana.localToWorld(new Vector3(0, 1.45, 0)))
      await expectStatus(canvasElement, 'Selected: nothing.')
    })
  },
}

/** A unit test clicks these seats by id, with no GPU. The test is in `docs/recipes/testing.md`. */
export const TestingYourApp: StoryObj = {
  ...recipeStory({ Testing }),
  play: async ({ canvasElement }) => {
    const story = driveStory(canvasElement)
    // The unit test's clicks, through real picks.
    for (const id of ['A1', 'A2', 'B3']) story.click(centreOf(await story.find(id)), { shiftKey: id !== 'A1' })
    await expectStatus(canvasElement, 'Yours: A1, B3.')
  },
}
