import { generateKeyPairSync } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { testContext } from '../support/context.js'
import {
  answering,
  failureOf,
  notarySetup,
  randomUpload,
  reply,
  within,
} from '../support/notary.js'

const tokenOf = (request) => request.headers.authorization.slice('Bearer '.length)
const partOf = (request, index) => Buffer.from(tokenOf(request).split('.')[index], 'base64url')
const claimsOf = (request) => JSON.parse(partOf(request, 1))

describe('tokens', () => {
  const now = () => new Date('2030-01-01T00:00:00Z')
  const times = { aud: 'appstoreconnect-v1', iat: 1893456000 - 60, exp: 1893456000 + 600 }

  test('a team key names its issuer, and the token is masked', async () => {
    const { notary, requests, services, context } = await notarySetup({
      client: { now },
      server: { now },
    })
    await notary.list()
    const { id, issuer } = services.apiKey
    expect(JSON.parse(partOf(requests[0], 0))).toEqual({ alg: 'ES256', kid: id, typ: 'JWT' })
    expect(claimsOf(requests[0])).toEqual({ ...times, iss: issuer })
    expect(partOf(requests[0], 2)).toHaveLength(64)
    expect(context.secrets).toEqual([tokenOf(requests[0])])
  })

  test('an individual key has a subject and no issuer', async () => {
    const { settings, requests, context } = await notarySetup({ client: { now }, server: { now } })
    const apiKey = { ...settings.apiKey, issuer: undefined }
    expect(await notaryClient({ ...settings, apiKey }, context).list()).toEqual([])
    expect(claimsOf(requests[0])).toEqual({ ...times, sub: 'user' })
  })

  test.for([-45, 45])(
    'a clock that is %i minutes out is corrected once for each service',
    async (minutes) => {
      const client = { now: () => new Date(Date.now() + minutes * 60_000) }
      const { notary, requests } = await notarySetup({ client })
      const { id } = await notary.submit(randomUpload())
      expect((await notary.status(id)).status).toBe('Accepted')
      expect(requests.map(({ method }) => method)).toEqual(['POST', 'POST', 'PUT', 'PUT', 'GET'])
    },
  )
})

describe('account faults', () => {
  test('401 gives Apple’s words and the fix, after four tries', async () => {
    const { settings, context, requests } = await notarySetup()
    const apiKey = { ...settings.apiKey, issuer: 'another team' }
    const error = await failureOf(notaryClient({ ...settings, apiKey }, context).list())
    expect(error.code).toBe('bad-credentials')
    expect(error.message).toMatch(/: Unauthenticated Request ID: \S+$/)
    expect(error.hint).toMatch(/--api-key-id.*--api-issuer/)
    expect(requests).toHaveLength(4)
  })

  test('a 401 that the server’s clock does not cure is tried only four times', async () => {
    let hours = 0
    const server = { now: () => new Date(Date.now() + ++hours * 3_600_000) }
    const { notary, requests } = await notarySetup({ server })
    expect((await failureOf(notary.list())).code).toBe('bad-credentials')
    expect(requests).toHaveLength(4)
  })

  test.for([
    [
      {
        errors: [
          {
            status: '403',
            code: 'FORBIDDEN.REQUIRED_AGREEMENTS_MISSING_OR_EXPIRED',
            title: 'A required agreement is missing.',
            detail: 'Sign it.',
          },
        ],
      },
      'A required agreement is missing. Sign it. (FORBIDDEN.REQUIRED_AGREEMENTS_MISSING_OR_EXPIRED)',
      'Account Holder',
    ],
    [
      { name: 'Forbidden', description: 'Not allowed.', labels: [] },
      'Not allowed. (Forbidden)',
      'Developer role',
    ],
    ['<html>No</html>', 'HTTP 403', 'Developer role'],
  ])('403 gives Apple’s words and the fix, with no retry: %#', async ([body, words, fix]) => {
    const { notary, requests } = await notarySetup({ intercept: answering(/./, reply(403, body)) })
    expect(await failureOf(notary.submit(randomUpload()))).toMatchObject({
      code: 'notary-account',
      message: `The notary refused the account: ${words}`,
      hint: expect.stringContaining(fix),
    })
    expect(requests).toHaveLength(1)
  })

  test('a token that the server echoes stays out of the error', async () => {
    const echo = (response, request) => reply(400, `Bad:\n::error::${tokenOf(request)}`)(response)
    const { notary } = await notarySetup({ intercept: answering(/./, echo) })
    expect((await failureOf(notary.list())).message).toBe(
      'The notary refused the request: Bad: ::error::***',
    )
  })
})

describe('submissions', () => {
  test('the id is told before the upload begins', async () => {
    const { notary, context, requests, services } = await notarySetup()
    const upload = randomUpload()
    let seen = null
    const submission = await notary.submit(upload, (id) => {
      seen = { id, requests: requests.length, events: [...context.events] }
    })
    const [{ id, name, sha256 }] = services.submissions
    expect({ name, sha256 }).toEqual({ name: 'Demo.zip', sha256: upload.sha256 })
    expect(submission).toEqual({ id, name, status: 'In Progress' })
    expect(seen).toEqual({
      id,
      requests: 1,
      events: [{ type: 'notice', message: expect.stringContaining(id) }],
    })
  })

  test('status and list give Apple’s fields, for an id as it was pasted', async () => {
    const { notary, services } = await notarySetup()
    await notary.submit(randomUpload())
    await notary.submit({ ...randomUpload(), name: 'Café "2".zip' })
    const [first, second] = services.submissions.map(({ id, name, createdDate }) => ({
      id,
      name,
      createdDate,
      status: 'Accepted',
    }))
    expect(await notary.status(` ${first.id.toUpperCase()}\r\n`)).toEqual(first)
    expect(await notary.list()).toEqual([second, first])
    expect(second.name).toBe('Café "2".zip')
  })

  test('the type of a reply does not matter', async () => {
    const data = { id: 'A', type: 'other', attributes: { status: 'Invalid', name: null } }
    const { notary } = await notarySetup({ intercept: answering(/./, reply(200, { data })) })
    expect(await notary.status('a')).toEqual({ id: 'A', status: 'Invalid' })
  })

  test('an unknown id is named, in either shape of 404', async () => {
    const documented = reply(404, { name: 'Not Found', description: 'None', labels: [] })
    const { notary } = await notarySetup({ intercept: answering(/./, documented) })
    for (const ask of [notary.status, notary.status, notary.log]) {
      expect(await failureOf(ask('nobody'))).toMatchObject({
        code: 'not-found',
        message: expect.stringContaining('nobody'),
      })
    }
  })

  test('an id is sent in lower case', async () => {
    const { notary, requests } = await notarySetup()
    const { id } = await notary.submit(randomUpload())
    await notary.status(id.toUpperCase())
    expect(requests.at(-1).url).toBe(`/notary/v2/submissions/${id}`)
  })

  test.for([
    { name: 'Not Found', description: 'No data was found for this team.', labels: [] },
    { errors: [{ status: '404', code: 'NOT_FOUND' }] },
  ])('a team with no submission has an empty list: %#', async (body) => {
    const { notary } = await notarySetup({ intercept: answering(/./, reply(404, body)) })
    expect(await notary.list()).toEqual([])
  })

  test('an id stays text in the URL', async () => {
    const { notary, requests } = await notarySetup()
    for (const id of ['../x?y#z', '%2e%2e', '\ud800', '..', '.', ' ']) {
      expect((await failureOf(notary.status(id))).code).toBe('not-found')
    }
    expect(requests.map(({ url }) => url.replace('/notary/v2/submissions/', ''))).toEqual([
      '..%2Fx%3Fy%23z',
      '%252e%252e',
      '%EF%BF%BD',
    ])
  })
})

describe('addresses', () => {
  test.for(['', '/', '/notary/v2', '/notary/v2/'])('--notary-url may end in "%s"', async (path) => {
    const { settings, context } = await notarySetup()
    const s3Url = `${settings.s3Url}/`
    const notary = notaryClient({ ...settings, notaryUrl: settings.s3Url + path, s3Url }, context)
    const { id } = await notary.submit(randomUpload())
    expect((await notary.wait(id, within(30))).status).toBe('Accepted')
  })

  test('any other path is the base as it stands', async () => {
    const { settings, context, requests } = await notarySetup()
    const notary = notaryClient({ ...settings, notaryUrl: `${settings.s3Url}/gateway` }, context)
    expect((await failureOf(notary.list())).hint).toContain('--notary-url')
    expect(requests[0].url).toBe('/gateway/submissions')
  })

  test.for(['notaryUrl', 's3Url'])('%s takes plain http only on loopback', (option) => {
    const apiKey = { key: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey, id: 'A' }
    // Making a client sends nothing.
    const make = (url) => () => notaryClient({ apiKey, [option]: url }, testContext())
    for (const url of [
      'http://a.invalid',
      'http://127.0.0.1.invalid',
      'ftp://localhost',
      'localhost:9',
      'x',
    ]) {
      expect(make(url)).toThrow(expect.objectContaining({ code: 'usage' }))
    }
    for (const url of ['http://localhost:9', 'http://[::1]:9', 'https://a.invalid']) {
      expect(make(url)).not.toThrow()
    }
  })
})
