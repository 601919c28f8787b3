// The relay's connections. Anyone may connect, so each is held to limits of time and memory.
import type { IncomingMessage } from 'node:http'
import { type WebSocket, WebSocketServer } from 'ws'
import type { Context } from '../core/context.js'
import { limits } from '../core/limits.js'
import { type ListenSettings, listen, notFound, type RunningServer } from './listener.js'
import { type Client, RelaySessions } from './relay-sessions.js'

interface RelayLimits {
  /** The time between pings. A connection that has had no session for this long is closed. */
  readonly pingSeconds: number
  /**
   * A connection that is silent for this long is closed. It is long, because rcodesign answers no
   * ping while it hashes or waits for a PIN.
   */
  readonly silenceSeconds: number
  /**
   * The most bytes of messages that are partly received or not yet delivered, over all connections.
   */
  readonly heldBytes: number
}

const usualLimits: RelayLimits = {
  pingSeconds: 30,
  silenceSeconds: 600,
  heldBytes: limits.relayHeldBytes.most,
}

interface RelayConnection extends Client {
  readonly socket: WebSocket
  /** Bytes since the last whole message. */
  unread: number
  /** The bytes that it adds to the total, when last counted. */
  held: number
  heardAt: number
  wasIdle: boolean
}

export async function startRelay(
  settings: ListenSettings,
  context: Pick<Context, 'report'>,
  { pingSeconds, silenceSeconds, heldBytes }: RelayLimits = usualLimits,
): Promise<RunningServer> {
  const { server, url, close } = await listen(settings, 'ws', async () => notFound)
  const sessions = new RelaySessions((message) => context.report({ type: 'detail', message }))
  const connections = new Set<RelayConnection>()
  let total = 0

  function count(connection: RelayConnection): void {
    const held = connections.has(connection)
      ? connection.unread + connection.socket.bufferedAmount
      : 0
    total += held - connection.held
    connection.held = held
  }

  function drop(connection: RelayConnection): void {
    connections.delete(connection)
    count(connection)
    connection.socket.terminate()
    sessions.lose(connection)
  }

  /**
   * Keeps the total under the limit. The connection that holds the most is dropped first, so that
   * one flood does not end the others' sessions.
   */
  function enforceHeldBytes(connection: RelayConnection): void {
    count(connection)
    if (total <= heldBytes) return
    connections.forEach(count)
    for (const largest of [...connections].sort((left, right) => right.held - left.held)) {
      if (total > heldBytes) drop(largest)
    }
  }

  function admit(socket: WebSocket, request: IncomingMessage): void {
    const connection: RelayConnection = {
      socket,
      unread: 0,
      held: 0,
      heardAt: performance.now(),
      wasIdle: false,
      send(frame: object): void {
        socket.send(JSON.stringify(frame))
        enforceHeldBytes(connection)
      },
      close: () => socket.close(1008),
    }
    connections.add(connection)
    request.socket.prependListener('data', (chunk: Buffer) => {
      connection.unread += chunk.length
      connection.heardAt = performance.now()
      enforceHeldBytes(connection)
    })
    socket.on('message', (data, isBinary) => {
      connection.unread = 0
      if (connections.has(connection))
        sessions.receive(connection, isBinary ? undefined : String(data))
    })
    // ws closes the connection itself, with the status that says why.
    socket.on('error', () => sessions.lose(connection))
    socket.on('close', () => drop(connection))
  }

  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.remoteMessageBytes.most,
  })
  server.on('upgrade', (request, socket, head) =>
    upgrader.handleUpgrade(request, socket, head, admit),
  )

  const pinger = setInterval(() => {
    for (const connection of connections) {
      const isIdle = !sessions.has(connection)
      const isSilent = performance.now() - connection.heardAt > silenceSeconds * 1000
      if (isSilent || (isIdle && connection.wasIdle)) drop(connection)
      else connection.socket.ping()
      connection.wasIdle = isIdle
    }
  }, pingSeconds * 1000)

  return {
    url,
    close(): Promise<void> {
      clearInterval(pinger)
      upgrader.close()
      for (const { socket } of connections) socket.close(1001)
      return close()
    },
  }
}
