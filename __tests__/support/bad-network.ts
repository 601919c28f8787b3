// Real hops on loopback that spoil what passes through them.
import { once } from 'node:events'
import { createServer, request as forward } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { faults } from './faults.js'

/** Resolves to its HOST:PORT. `t` is the test that it lasts for. */
export async function listening(t, server) {
  const sockets = new Set()
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return `127.0.0.1:${server.address().port}`
}

const mebibyte = Buffer.alloc(2 ** 20, ' ')

export const replyFaults = {
  'a reset': faults.reset,
  'a stall': () => {},
  'a cut reply': faults.truncated,
  'an endless reply'(response) {
    const pour = () => response.write(mebibyte)
    response.on('drain', pour)
    pour()
  },
  'a web page': faults.html,
  '429 with Retry-After': (response) => response.writeHead(429, { 'retry-after': '1' }).end(),
}

/**
 * Wraps a context, so that requests to the service of that name pass a hop where they meet `fault`,
 * if `isHit` says so of their number. With `isLate` they take effect first. A stall gets a short
 * deadline, and a call has two tries. `hits` counts the faults.
 */
export async function spoiling(t, { service, fault, isHit, isLate }) {
  const network = { hits: 0 }
  let count = 0
  const hop = createServer(async (request, response) => {
    const { method, url: path, headers } = request
    const body = await buffer(request).catch(() => undefined)
    const reply = isLate && (await pass(`http://${headers.host}${path}`, { method, headers }, body))
    network.hits++
    replyFaults[fault](response, reply || undefined)
  })
  const host = await listening(t, hop)
  network.around = (context) => ({
    ...context,
    http(call) {
      if (call.service !== service) return context.http(call)
      const spoiled = {
        ...call,
        attempts: 2,
        async request() {
          const request = await call.request()
          const isSpoiled = isHit(count++)
          spoiled.timeoutSeconds = isSpoiled && fault === 'a stall' ? 0.5 : call.timeoutSeconds
          if (!isSpoiled) return request
          const url = new URL(request.url)
          const headers = { ...request.headers, host: url.host }
          return { ...request, url: `http://${host}${url.pathname}${url.search}`, headers }
        },
      }
      return context.http(spoiled)
    },
  })
  return network
}

function pass(url, options, body) {
  return new Promise((resolve) => {
    forward(url, { ...options, agent: false }, (reply) => resolve(buffer(reply).catch(() => '')))
      .on('error', () => resolve(''))
      .end(body)
  })
}

/** Passes a connection on to `port`, and puts `fault` in the place of the server's nth chunk. */
export function spoilingStream(t, port, nth, fault) {
  const hop = createTcpServer((near) => {
    const far = connect(port, '127.0.0.1').on('error', () => {})
    let count = 0
    near.on('close', () => far.destroy()).pipe(far)
    far.on('data', (chunk) => {
      if (count < nth) near.write(chunk)
      else if (count === nth) fault(near, chunk)
      count++
    })
  })
  return listening(t, hop)
}
