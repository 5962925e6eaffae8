import {createServer, type Server} from 'node:http'
import type {Server as TlsServer} from 'node:https'

/**
 * A proxy that never opens a connection. It hands a tunnel for a `.localhost` name to the emulator, which is how
 * azurerm's data-plane calls arrive, and refuses every other host.
 */
export function createProxy(emulator: TlsServer, onRefusal: (target: string) => void): Server {
  const proxy = createServer((request, response) => {
    onRefusal(request.url ?? '')
    response.writeHead(403).end()
  })
  return proxy.on('connect', ({url = ''}, socket) => {
    socket.on('error', () => socket.destroy())
    if (/\.localhost:443$/.test(url)) {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n')
      emulator.emit('connection', socket)
    } else {
      onRefusal(url)
      socket.end('HTTP/1.1 403 Only the emulator can be reached\r\n\r\n')
    }
  })
}
