// The HTTP server under the relay and the signing server.

import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import type { AddressInfo, Socket } from 'node:net'
import { MachsealError } from '../core/error.js'
import { limits } from '../core/limits.js'
import { flag, phrase } from '../core/phrase.js'
import { routes, toWire } from '../keys/remote/protocol.js'

export interface ListenSettings {
  readonly host: string
  readonly port: number
  /** The certificate and key, as PEM. */
  readonly tls?: { readonly cert: string; readonly key: string }
}

export interface RunningServer {
  /** The URL, with the port that was bound if port 0 was asked for. */
  readonly url: URL
  /** Lets requests that are under way finish, for a few seconds. */
  close(): Promise<void>
}

export interface JsonReply {
  readonly status: number
  readonly body: object
  readonly headers?: Readonly<Record<string, string>>
}

const graceMilliseconds = 5000
/**
 * Idle connections are kept longer than common proxies keep theirs, so a proxy never reuses one
 * that we have closed.
 */
const timeouts = {
  headersTimeout: 20_000,
  requestTimeout: 120_000,
  keepAliveTimeout: 75_000,
  connectionsCheckingInterval: 5000,
}

export const notFound: JsonReply = { status: 404, body: { error: 'There is no such route' } }

/** `answer` must not reject. The health route is answered here. */
export async function listen(
  { host, port, tls }: ListenSettings,
  scheme: 'ws' | 'http',
  answer: (request: IncomingMessage, hungUp: AbortSignal) => Promise<JsonReply>,
): Promise<RunningServer & { readonly server: Server }> {
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const closed = new AbortController()
    response.once('close', () => closed.abort())
    const isHealth = request.url === routes.health
    const { status, body, headers }: JsonReply = isHealth
      ? { status: 200, body: { ok: true } }
      : await answer(request, closed.signal)
    response.writeHead(status, {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      ...(!server.listening && { connection: 'close' }),
      ...headers,
    })
    response.end(toWire(body))
  }

  const server = tls
    ? createTlsServer({ ...timeouts, ...tls, handshakeTimeout: timeouts.headersTimeout }, respond)
    : createServer(timeouts, respond)
  server.maxConnections = limits.connections.most
  // We track the sockets ourselves, because Node's list omits those that are upgraded or still in
  // their TLS handshake.
  const sockets = new Set<Socket>()
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)))
  })
  try {
    await once(server.listen(port, host), 'listening')
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    throw new MachsealError('io', `Cannot listen on port ${port} of ${host}: ${code}`, {
      hint: phrase`Give ${flag('listen')} an address of this machine and a free port. Port 0 picks one.`,
      cause,
    })
  }
  // An error in accepting a connection, such as running out of descriptors, must not stop the
  // server.
  server.on('error', () => {})
  const bound = server.address() as AddressInfo
  const name = host.includes(':') ? `[${host}]` : host
  return {
    server,
    url: new URL(`${scheme}${tls ? 's' : ''}://${name}:${bound.port}`),
    async close(): Promise<void> {
      const graceTimer = setTimeout(() => {
        for (const socket of sockets) socket.destroy()
      }, graceMilliseconds)
      await new Promise((resolve) => server.close(resolve))
      clearTimeout(graceTimer)
    },
  }
}
