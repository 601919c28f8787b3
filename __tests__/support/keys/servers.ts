import { spawn } from 'node:child_process'
import { createPublicKey, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { jwtVerify, SignJWT } from 'jose'
import { afterAll, vi } from 'vitest'
import { ecKey } from './certificates.js'

const stops = []
afterAll(() => Promise.all(stops.splice(0).map((stop) => stop())))

/**
 * A loopback server that lasts until the test file ends. `handle` gets `{ url, headers, json, form }`
 * and returns `[status, body, headers]`. Functions put in `before` see one request each, and may answer it.
 */
export async function serve(handle) {
  const state = { requests: [], before: [] }
  const server = createServer(async (incoming, response) => {
    const { method, headers } = incoming
    const text = String(await buffer(incoming))
    const request = {
      method,
      headers,
      text,
      url: new URL(incoming.url, state.url),
      json: /json/.test(headers['content-type']) && text ? JSON.parse(text) : {},
      form: /urlencoded/.test(headers['content-type'])
        ? Object.fromEntries(new URLSearchParams(text))
        : {},
    }
    state.requests.push(request)
    const [status, body, fields] =
      (await state.before.shift()?.(request)) ?? (await handle(request))
    response
      .writeHead(status, fields)
      .end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body))
  }).listen(0, '127.0.0.1', 1024)
  await once(server, 'listening')
  stops.push(() => server.close().closeAllConnections())
  const host = `127.0.0.1:${server.address().port}`
  return Object.assign(state, { host, url: `http://${host}` })
}

/** Starts a program on a free loopback port, and resolves to that port. */
export async function spawnDaemon(program, argumentsFor, env) {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  const child = spawn(program, argumentsFor(port), { env, stdio: 'ignore' })
  stops.push(() => child.kill('SIGKILL') && once(child, 'exit'))
  return port
}

/** Resolves to the program's address once `path` answers. */
export async function startDaemon(program, argumentsFor, env, path) {
  const url = `http://127.0.0.1:${await spawnDaemon(program, argumentsFor, env)}`
  const answers = async () => {
    if (!(await fetch(url + path)).ok) throw new Error(`${program} is not ready`)
  }
  await vi.waitFor(answers, { timeout: 120_000, interval: 200 })
  return url
}

const githubKey = ecKey()
export const githubPublicKey = createPublicKey(githubKey)

export function isJobToken(token, audience) {
  return jwtVerify(String(token), githubPublicKey, { audience }).then(
    () => true,
    () => false,
  )
}

/** The variables of a job that may ask for OIDC tokens. */
export async function githubJob() {
  const bearer = randomUUID()
  const { url } = await serve(async ({ url, headers }) => {
    if (headers.authorization !== `Bearer ${bearer}`) return [401, '']
    const token = new SignJWT({ repository: 'example/app', aud: url.searchParams.get('audience') })
    return [
      200,
      {
        value: await token
          .setProtectedHeader({ alg: 'ES256' })
          .setIssuedAt()
          .setExpirationTime('5m')
          .sign(githubKey),
      },
    ]
  })
  return {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer,
  }
}
