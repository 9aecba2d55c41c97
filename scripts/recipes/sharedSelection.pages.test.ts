import { once } from 'node:events'
import { docs, setupWSConnection } from '@y/websocket-server/utils'
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { WebsocketProvider } from 'y-websocket'
import { Doc } from 'yjs'
import { columnsIn, startSite } from './site.ts'

const [ORANGE, BLUE, PINK] = ['#ffa500', '#00bfff', '#ff00ff']
const SHAPES = ['cube', 'ball', 'cone']

let site, server, address
beforeAll(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', setupWSConnection)
  await once(server, 'listening')
  address = `ws://127.0.0.1:${server.address().port}`
  site = await startSite(
    `import App, { Viewer } from '@pickable/scenes/recipes/SharedSelection.tsx'
    const props = Object.fromEntries(new URLSearchParams(location.search))`,
    "{props.server ? <div style={{ display: 'grid', height: 520 }}><Viewer {...props} /></div> : <App />}",
  )
})
afterEach(async () => {
  await site.closePages()
  expect(site.errors.splice(0)).toEqual([])
})
afterAll(async () => {
  await site.close()
  for (const client of server.clients) client.terminate()
  for (const doc of docs.values()) doc.destroy()
  await new Promise((resolve) => server.close(resolve))
})

async function join(name, color) {
  const page = await site.open(`?${new URLSearchParams({ name, color, server: address })}`)
  await page.getByRole('row', { name: /^cone/ }).waitFor()
  return page
}

async function click(page, shape) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox()
  await page.mouse.click(x + width / 2 + (SHAPES.indexOf(shape) - 1) * 0.27 * height, y + height / 2)
}

/** The shapes round which the canvas has each colour. They stand in a row, and the ball is in the middle. */
async function inScene(page, ...colors) {
  const shapeAt = (x) => SHAPES[x < 0.43 ? 0 : x < 0.57 ? 1 : 2]
  const found = await columnsIn(page, ...colors)
  return found.map((columns) => SHAPES.filter((shape) => columns.filter((x) => shapeAt(x) === shape).length > 50))
}

const inTree = (page) =>
  Promise.all(
    SHAPES.map((shape) =>
      page
        .getByRole('row', { name: new RegExp(`^${shape}`) })
        .locator('bdi')
        .allTextContents(),
    ),
  )
const present = (page) => page.locator('header bdi').allTextContents()

it("shows each person's selection in the other's scene and tree, until they leave", async () => {
  const architect = await join('Architect', ORANGE)
  await click(architect, 'cube')
  const engineer = await join('Engineer', BLUE)
  await click(engineer, 'cone')
  for (const page of [architect, engineer]) {
    await expect.poll(() => inScene(page, ORANGE, BLUE)).toEqual([['cube'], ['cone']])
    expect(await inTree(page)).toEqual([['Architect'], [], ['Engineer']])
    expect(await page.locator('[role=row][aria-selected=true]').count()).toBe(1)
  }

  await engineer.getByRole('row', { name: /^cube/ }).click()
  for (const page of [architect, engineer])
    await expect.poll(() => inScene(page, ORANGE, BLUE)).toEqual([['cube'], ['cube']])
  expect(await inTree(architect)).toEqual([['Architect', 'Engineer'], [], []])

  await engineer.getByLabel('Online').uncheck()
  await expect.poll(() => present(architect)).toEqual(['Architect'])
  await expect.poll(() => present(engineer)).toEqual(['Engineer'])
  await engineer.getByLabel('Online').check()
  await expect.poll(() => inTree(architect)).toEqual([['Architect', 'Engineer'], [], []])
  await expect.poll(() => inTree(engineer)).toEqual([['Engineer', 'Architect'], [], []])

  await engineer.close()
  await expect.poll(() => inScene(architect, ORANGE, BLUE)).toEqual([['cube'], []])
  expect(await inTree(architect)).toEqual([['Architect'], [], []])
})

it('leaves out a peer whose state is wrong, and nobody else', async () => {
  const [architect, engineer] = [await join('Architect', ORANGE), await join('Engineer', BLUE)]
  await click(engineer, 'cone')
  const doc = new Doc()
  const peer = new WebsocketProvider(address, 'review', doc, { WebSocketPolyfill: WebSocket, disableBc: true })
  onTestFinished(() => {
    doc.destroy()
    peer.destroy()
  })
  const name = '<img src=x onerror=1>'
  const good = {
    name,
    color: PINK,
    selection: [{ id: 'ball' }, { id: 'unknown' }, { id: '__proto__', indices: [2 ** 53] }],
  }
  for (const state of [
    7,
    { ...good, name: { text: name } },
    { ...good, color: 'red; background: url(x)' },
    { ...good, selection: 'not JSON' },
    { ...good, selection: [null] },
    { ...good, selection: [{ id: 'ball', indices: { length: 1e9 } }] },
  ]) {
    peer.awareness.setLocalState(good)
    await expect.poll(() => inTree(architect)).toEqual([[], [name], ['Engineer']])
    peer.awareness.setLocalState(state)
    await expect.poll(() => present(architect)).toEqual(['Architect', 'Engineer'])
  }
  await click(architect, 'cube')
  for (const page of [architect, engineer])
    await expect.poll(() => inScene(page, ORANGE, BLUE, PINK)).toEqual([['cube'], ['cone'], []])

  peer.awareness.setLocalState(good)
  await expect.poll(() => inScene(architect, ORANGE, BLUE, PINK)).toEqual([['cube'], ['cone'], ['ball']])
  expect(await architect.locator('img').count()).toBe(0)
})

it('joins panes and tabs with no server, and contacts no host', async () => {
  const page = await site.open()
  const contacted = []
  page.on('websocket', (socket) => contacted.push(socket.url()))
  page.on('request', (request) => request.url().startsWith(page.url()) || contacted.push(request.url()))
  await page.reload()
  const [architect, engineer] = ['Architect', 'Engineer'].map((name) => page.getByRole('region', { name }))
  await architect.getByRole('row', { name: /^ball/ }).click()
  await engineer.getByRole('row', { name: /^cone/ }).click()
  for (const pane of [architect, engineer])
    await expect.poll(() => inTree(pane)).toEqual([[], ['Architect'], ['Engineer']])

  const tab = await page.context().newPage()
  await tab.goto(page.url())
  await tab.getByRole('region', { name: 'Engineer' }).getByRole('row', { name: /^cube/ }).click()
  await expect.poll(() => inTree(architect)).toEqual([['Engineer'], ['Architect'], ['Engineer']])
  // The poll gives up before the 30 seconds after which Yjs drops a silent peer.
  await tab.goto('about:blank')
  await expect.poll(() => inTree(architect)).toEqual([[], ['Architect'], ['Engineer']])
  expect(contacted).toEqual([])
})
