import { createHash, randomBytes } from 'node:crypto'
import { onTestFinished } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { startServices } from '../../src/rehearsal/services.js'
import { testContext } from './context.js'

export const MiB = 2 ** 20
export const pollSeconds = 0.005
export const appHash = { hashType: 2, hash: Buffer.alloc(20, 0xab) }
export const helperHash = { hashType: 1, hash: Buffer.alloc(20, 0xcd) }

let shared = null
export function authority() {
  shared ??= createAuthority(new Date())
  return shared
}

export function sha256Of(source) {
  return createHash('sha256')
    .update(readBytes(source, 0, source.size))
    .digest('hex')
}

export function randomUpload(size = 1000) {
  const content = bytesSource(randomBytes(size))
  return { name: 'Demo.zip', content, sha256: sha256Of(content) }
}

export function within(seconds) {
  return { deadline: new Date(Date.now() + seconds * 1000), pollSeconds }
}

/** Stand-ins that last until the test ends, and a client of them. The judge finds `findings`. */
export async function notarySetup({ findings = [], client, server, ...options } = {}) {
  const requests = []
  const tickets = [
    { path: 'Demo.zip/Demo.app', arch: 'arm64', hash: appHash },
    { path: 'Demo.zip/Demo.app/Contents/MacOS/helper', hash: helperHash },
  ]
  const services = await startServices({
    authority: await authority(),
    judge: async () => ({ findings, tickets }),
    context: testContext(server),
    ...options,
    intercept(request, response) {
      requests.push(request)
      return options.intercept?.(request, response) ?? false
    },
  })
  onTestFinished(() => services.close())
  const context = testContext(client)
  const settings = { apiKey: services.apiKey, ...services.urls }
  return { services, context, settings, requests, notary: notaryClient(settings, context) }
}

/** An `intercept` that gives the requests matching "METHOD url" these answers, one each. */
export function answering(pattern, ...answers) {
  return (request, response) => {
    const answer = pattern.test(`${request.method} ${request.url}`) && answers.shift()
    if (answer) answer(response, request)
    return Boolean(answer)
  }
}

/** An answer. An object is sent as JSON. */
export function reply(status, body = '', headers = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body)
  return (response) => response.writeHead(status, headers).end(text)
}

export function failureOf(promise) {
  return promise.then(
    () => Promise.reject(new Error('It should have failed')),
    (error) => error,
  )
}
