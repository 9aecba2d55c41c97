import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { button, mountEditor } from '../testing/mountEditor.tsx'
import { nextFrame } from '../testing/pixels.ts'
import { eventually } from '../testing/waiting.ts'

const [HOUSING, GEAR, BOLT] = ['housing/0', 'housing/1', 'housing/2']
const redness = ([red, green]) => red - green

test(
  'x-ray and a section show an enclosed part, and picks, lengths and shadows agree',
  { timeout: 180_000 },
  async () => {
    const app = await mountEditor()
    const { editor } = app
    await app.drop({ 'housing.gltf': await (await fetch('/samples/awkward/housing.gltf')).blob() })
    // The housing is a unit cube, and the gear fills it from 0.3 to 0.6 on each axis.
    const origin = app.boxOf(HOUSING).min
    const at = (x, y, z) => new Vector3(x, y, z).add(origin)
    const seen = async (point) => (await nextFrame(editor)).at(app.toScreen(point))
    const picks = async (point, id) => {
      await app.click(point)
      await eventually(app.selected).toEqual(id ? [id] : [])
    }
    const onGear = at(0.45, 0.45, 0.5)
    await picks(onGear, HOUSING)
    expect(redness(await seen(onGear))).toBeLessThan(5)

    await app.press('x')
    await picks(onGear, GEAR)
    await eventually(() => editor.state.xRayHover).toBe(GEAR)
    expect(redness(await seen(onGear))).toBeGreaterThan(20)
    await picks(at(0.1, 0.9, 1), HOUSING)
    await app.press('x')

    const shadeOf = async () =>
      (await nextFrame(editor)).data.filter((alpha, index) => index % 4 === 3 && alpha === 51).length
    await app.press('Escape')
    const whole = await shadeOf()
    await app.press('c')
    await button('Cut across Y').click()
    await page.getByRole('slider').fill('20')
    // A tenth of the housing's height is left.
    expect(await shadeOf()).toBeLessThan(whole / 3)
    await picks(at(0.1, 0.95, 0.1), null)

    await button('Cut across Z').click()
    expect(editor.state.section.position).toBeCloseTo(onGear.z)
    await eventually(async () => redness(await seen(onGear))).toBeGreaterThan(40)
    await picks(at(0.15, 0.8, 0.5), HOUSING)
    await picks(onGear, GEAR)
    await app.press('m')
    await app.click(at(0.305, 0.305, 0.5))
    await app.click(at(0.595, 0.595, 0.5))
    await eventually(() => Number(document.querySelector('.rulers output')?.textContent)).toBeCloseTo(
      0.3 * Math.SQRT2,
      3,
    )

    // The gizmo of the bolt stands on the side that is cut away.
    await app.press('g')
    await page.getByRole('slider').fill('70')
    await picks(at(1.45, 0.15, 0.35), BOLT)
    const start = app.centreOf(BOLT)
    await app.drag(app.toScreen(start), [0, -40])
    await eventually(() => app.centreOf(BOLT).y).toBeGreaterThan(start.y + 0.1)
    await app.press('v')
    await app.press('Escape')

    await page.getByRole('checkbox', { name: 'Fill the cut faces' }).click()
    await page.getByRole('slider').fill('150')
    await picks(at(0.45, 0.45, 0.6), GEAR)
    await picks(at(0.1, 0.8, 0.7), HOUSING)
    page.getByRole('slider').element().focus()
    await userEvent.keyboard('{Home}{ArrowRight}')
    expect(editor.state.section.position).toBeCloseTo(origin.z + 1 / 200)
    await button('Flip').click()
    await picks(at(0.45, 0.45, 1), HOUSING)

    // An import would stand wholly on the side that is cut away, so the plane goes to it.
    await button('Cut across X').click()
    await app.drop({ 'tree.vox': await (await fetch('/samples/vox/obj_tree1.vox')).blob() })
    const tree = app.boxOf('tree')
    await eventually(() => editor.state.section.position).toBeCloseTo(app.centreOf('tree').x)
    expect(editor.state.section.bounds.max.x).toBeCloseTo(tree.max.x)
    await app.press('Escape')
    const inCrown = app.centreOf('tree').setY(0.7 * tree.max.y)
    const outerCrown = app
      .centreOf('tree')
      .setY(0.7 * tree.max.y)
      .setX(tree.max.x - 0.03)
    expect((await seen(inCrown))[3]).toBe(255)
    const cut = await seen(outerCrown)
    await app.press('c')
    expect(await seen(outerCrown)).not.toEqual(cut)
    expect(app.boxOf('tree')).toEqual(tree)

    // With nothing left to cut, the plane waits for the next import and halves it.
    await app.press('c')
    await button('Cut across Y').click()
    await app.press('Control+a')
    await button('Delete the whole import').click()
    await eventually(() => editor.state.section.position).toBe(0)
    await app.press('Control+z')
    await eventually(() => editor.state.section.position).toBeCloseTo(Math.max(1, tree.max.y) / 2)
  },
)
