import { createReadStream } from 'node:fs'
import { createServer } from 'node:http'
import { renderToPipeableStream } from 'react-dom/server'
import { page } from './page.js'

const server = createServer((request, response) => {
  const isScript = request.url === '/client.js'
  response.setHeader('content-type', `${isScript ? 'text/javascript' : 'text/html'}; charset=utf-8`)
  if (isScript) createReadStream('dist/client.js').pipe(response)
  else renderToPipeableStream(page, { bootstrapModules: ['/client.js'] }).pipe(response)
})

server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  console.log(`http://127.0.0.1:${port}`)
})
