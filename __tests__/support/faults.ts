import { createHash } from 'node:crypto'

const page = '<!DOCTYPE html><html><body><h1>Something went wrong</h1></body></html>'

/** The ways in which a reply can fail. `body` is the true one, where the request took effect. */
export const faults = {
  500: (response) => response.writeHead(500).end(),
  503: (response) => response.writeHead(503, { 'content-type': 'text/html' }).end(page),
  429: (response) => response.writeHead(429, { 'retry-after': '0' }).end(),
  reset: (response) => response.socket?.resetAndDestroy(),
  truncated(response, body = '') {
    const whole = Buffer.from(body.length > 0 ? body : page)
    response.writeHead(200, { 'content-length': whole.length })
    response.write(whole.subarray(0, whole.length >> 1), () => response.destroy())
  },
  html: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
}

/** Lets a request take effect, and then puts `fault` in the place of its reply. */
export function loseReply(response, fault) {
  response.writeHead = () => response
  response.end = (body) => {
    delete response.writeHead
    delete response.end
    fault(response, body)
  }
}

/**
 * Gives an `intercept` for `startServices` that fails one request in `oneIn`, picked by `seed`,
 * before or after it takes effect. `injected` lists what was done.
 */
export function faultInjector({ oneIn = 5, seed = 1 } = {}) {
  const kinds = Object.keys(faults)
  const injected = []
  let count = 0
  const intercept = (request, response) => {
    const dice = createHash('sha256').update(`${seed}:${count++}`).digest()
    if (dice.readUInt32BE(0) % oneIn !== 0) return false
    const kind = kinds[dice.readUInt32BE(4) % kinds.length]
    const when = dice[8] % 2 === 0 ? 'before' : 'after'
    injected.push({ kind, when, method: request.method, url: request.url })
    if (when === 'before') faults[kind](response)
    else loseReply(response, faults[kind])
    return when === 'before'
  }
  return { intercept, injected }
}
