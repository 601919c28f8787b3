import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { Retry } from '../../src/core/context.js'
import { testContext } from '../support/context.js'

/** Answers the requests with `replies` in turn, and repeats the last. */
async function serve(...replies) {
  const seen = []
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request
    seen.push({ method, url, headers, body: (await request.toArray()).join('') })
    replies[Math.min(seen.length, replies.length) - 1](response)
  })
  server.on('connect', ({ method, url }, socket) => {
    seen.push({ method, url })
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const host = `127.0.0.1:${server.address().port}`
  // The same server, in a spelling that is not exempt from proxies.
  const farUrl = `http://[::ffff:7f00:1]:${server.address().port}`
  return { host, url: `http://${host}`, farUrl, seen }
}

const ok = (response) => response.end('fine')
const status = (code, headers) => (response) => response.writeHead(code, headers).end('<html>')

function call(url, options = {}, context = testContext()) {
  return context.http({
    service: 'The service',
    attempts: 2,
    request: () => ({ url, method: 'POST', body: 'question' }),
    read: ({ status, body }) => `${status} ${body}`,
    ...options,
  })
}

test.each([
  ['503', status(503), /answered HTTP 503/],
  ['408', status(408), /answered HTTP 408/],
  ['429 with a senseless Retry-After', status(429, { 'retry-after': 'soon' }), /HTTP 429/],
  ['a reset', (response) => response.socket.resetAndDestroy(), /ECONNRESET/],
  ['a reply that is not HTTP', (response) => response.socket.end('hello'), /could not be reached/],
  [
    'a cut reply',
    (response) => response.write('fi', () => response.destroy()),
    /could not be reached/,
  ],
  ['a stall', () => {}, /did not answer in 0.5 s/],
  ['a stall in the body', (response) => response.write('fi'), /did not answer in 0.5 s/],
  ['an endless reply', (response) => response.write('x'.repeat(5000)), /more than 100 bytes/],
])('tries again after %s, and names it in the end', async (_, fault, reason) => {
  const { url, seen } = await serve(fault, ok, fault)
  const context = testContext()
  const options = { timeoutSeconds: 0.5, maxBytes: 100 }
  expect(await call(`${url}/path?secret`, options, context)).toBe('200 fine')
  expect(seen[1]).toMatchObject({ method: 'POST', url: '/path?secret', body: 'question' })
  const error = await call(`${url}/path?secret`, options, context).catch((error) => error)
  expect(error).toMatchObject({ code: 'service-failed', message: expect.stringMatching(reason) })
  expect(seen.length).toBe(4)
  expect(error.message + JSON.stringify(context.events)).not.toContain('secret')
})

test('leaves other statuses to the caller, and follows no redirect', async () => {
  const { url, seen } = await serve(status(302, { location: '/other' }), status(404), ok)
  expect(await call(url)).toBe('302 <html>')
  const read = ({ status }) => (status === 404 ? new Retry('is not ready') : status)
  expect(await call(url, { read })).toBe(200)
  await expect(call(url, { read: () => Promise.reject(new Error('final')) })).rejects.toThrow(
    'final',
  )
  expect(seen.length).toBe(4)
})

test.each([
  ['seconds', { 'retry-after': '1' }],
  [
    "a date, by the server's clock",
    { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:01 GMT' },
  ],
])('waits as long as Retry-After asks in %s', async (_, headers) => {
  const { url } = await serve(status(429, headers), ok)
  const start = performance.now()
  await call(url)
  expect(performance.now() - start).toBeGreaterThan(990)
})

test.each([
  ['a request', () => {}],
  ['a pause', status(429, { 'retry-after': '3600' })],
])('cancelling ends %s with the reason given', async (_, reply) => {
  const run = new AbortController()
  const { url } = await serve((response) => {
    reply(response)
    setTimeout(() => run.abort(new Error('stop')), 50)
  })
  await expect(call(url, {}, testContext({ signal: run.signal }))).rejects.toThrow(/^stop$/)
})

test.each([
  ['HTTP_PROXY', ({ url }) => ({ HTTP_PROXY: url })],
  ['HTTP_PROXY beside an empty http_proxy', ({ url }) => ({ http_proxy: '', HTTP_PROXY: url })],
  ['a proxy with no scheme, as curl takes it', ({ host }) => ({ http_proxy: host })],
])('sends plain HTTP through %s without a tunnel', async (_, env) => {
  const [origin, proxy] = [await serve(ok), await serve(status(203))]
  expect(await call(`${origin.farUrl}/ts`, {}, testContext({ env: env(proxy) }))).toBe('203 <html>')
  expect(proxy.seen).toMatchObject([
    { method: 'POST', url: `${origin.farUrl}/ts`, body: 'question' },
  ])
})

test('gives a proxy its password, and obeys NO_PROXY', async () => {
  const [origin, proxy] = [await serve(ok), await serve(status(203))]
  const env = { HTTP_PROXY: `http://user:p%40ss@${proxy.host}` }
  await call(origin.farUrl, {}, testContext({ env }))
  expect(proxy.seen[0].headers['proxy-authorization']).toBe(`Basic ${btoa('user:p@ss')}`)
  const direct = testContext({ env: { ...env, NO_PROXY: '127.0.0.1' } })
  await expect(call(`https://${origin.host}`, {}, direct)).rejects.toThrow(/ERR_SSL|EPROTO/)
  expect(proxy.seen).toHaveLength(1)
})

test('shows only a proxy on this machine what goes to loopback unencrypted', async () => {
  const [origin, proxy] = [await serve(ok), await serve(status(203))]
  const through = (url) => call(origin.url, {}, testContext({ env: { HTTP_PROXY: url } }))
  expect([await through(proxy.farUrl), proxy.seen.length]).toEqual(['200 fine', 0])
  expect(await through(proxy.url)).toMatch(/^203/)
})

test('tunnels HTTPS, and says so if the proxy refuses', async () => {
  const [origin, proxy] = [await serve(ok), await serve(ok)]
  const context = testContext({ env: { HTTPS_PROXY: proxy.url } })
  await expect(call(`https://${origin.host}`, {}, context)).rejects.toThrow(
    'the proxy refused it (HTTP 403)',
  )
  expect(proxy.seen[0]).toEqual({ method: 'CONNECT', url: origin.host })
})

test('gives a proxy a wrong password only once, and does not echo it', async () => {
  const [origin, proxy] = [await serve(ok), await serve(status(407))]
  const context = testContext({ env: { HTTP_PROXY: `http://user:secret@${proxy.host}` } })
  const { message, hint } = await call(origin.url, {}, context).catch((error) => error)
  expect(message).toContain('the proxy wants another login (HTTP 407)')
  expect(message + hint).not.toContain('secret')
  expect(proxy.seen).toHaveLength(1)
})

test('refuses a proxy that is no URL, without echoing it', async () => {
  const { farUrl: url } = await serve(ok)
  const context = testContext({ env: { HTTP_PROXY: 'http://user:secret@[' } })
  await expect(call(url, {}, context)).rejects.toMatchObject({
    code: 'usage',
    message: 'HTTP_PROXY or HTTPS_PROXY is not a URL',
  })
})
