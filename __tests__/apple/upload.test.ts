import { expect, test } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { partSizeFor } from '../../src/apple/s3.js'
import { faults, loseReply } from '../support/faults.js'
import {
  answering,
  failureOf,
  MiB,
  notarySetup,
  randomUpload,
  reply,
  sha256Of,
} from '../support/notary.js'

const large = randomUpload(17 * MiB)
const completion = /^POST .*\?uploadId/
const s3Error = (code, message = '') =>
  `<Error><Code>${code}</Code><Message>${message}</Message></Error>`
const received = ({ submissions }) => submissions.flatMap(({ uploads }) => uploads.map(sha256Of))
const puts = (requests) => requests.filter(({ method }) => method === 'PUT')

test.for([0, 1000, 8 * MiB])(
  '%i bytes go in one PUT, with the key’s colon escaped',
  async (size) => {
    const { notary, services, requests } = await notarySetup()
    const upload = randomUpload(size)
    const { id } = await notary.submit(upload)
    expect(
      requests.slice(1).map(({ method, url, headers }) => [method, url, headers['content-length']]),
    ).toEqual([['PUT', `/notary-submissions-prod/prod/AROAREHEARSAL%3A${id}`, String(size)]])
    expect(received(services)).toEqual([upload.sha256])
  },
)

test('parts go four at a time, through four buffers, with progress', async () => {
  const upload = randomUpload(40 * MiB + 1)
  const buffers = new Set()
  const readInto = (target, offset) => {
    buffers.add(target.buffer)
    upload.content.readInto(target, offset)
  }
  let release = null
  const fourArrived = new Promise((resolve) => {
    release = resolve
  })
  const { notary, services, context, requests } = await notarySetup({
    async intercept({ method }) {
      if (puts(requests).length === 4) release()
      if (method === 'PUT') await fourArrived
      return false
    },
  })
  await notary.submit({ ...upload, content: { size: upload.content.size, readInto } })
  expect(received(services)).toEqual([upload.sha256])
  expect(puts(requests)).toHaveLength(6)
  expect(buffers.size).toBe(4)
  const done = context.events.filter(({ type }) => type === 'progress').map((event) => event.done)
  expect(done).toEqual(done.toSorted((left, right) => left - right))
  expect([done.length, done[0], done.at(-1)]).toEqual([7, 0, upload.content.size])
})

test('parts grow so that there are never over 10,000', () => {
  for (const size of [9 * MiB, 80_000 * MiB, 80_000 * MiB + 1, 2 ** 40]) {
    expect(partSizeFor(size)).toBeGreaterThanOrEqual(5 * MiB)
    expect(size / partSizeFor(size)).toBeLessThanOrEqual(10_000)
  }
})

test.for([
  ['SlowDown', reply(503, s3Error('SlowDown'))],
  ['RequestTimeout', reply(400, s3Error('RequestTimeout'))],
  ['a web page', faults.html],
])('only the part that meets %s is sent again', async ([, answer]) => {
  const { notary, services, requests } = await notarySetup({
    intercept: answering(/partNumber=2/, answer),
  })
  await notary.submit(large)
  expect(
    puts(requests)
      .map(({ url }) => /partNumber=(\d)/.exec(url)[1])
      .sort(),
  ).toEqual(['1', '2', '2', '3'])
  expect(received(services)).toEqual([large.sha256])
})

test.for([
  ['a single PUT', /^PUT/, randomUpload()],
  ['the start of an upload', /uploads$/, large],
  ['its completion', completion, large],
])('a web page is not taken for the answer to %s', async ([, pattern, upload]) => {
  const { notary, services } = await notarySetup({ intercept: answering(pattern, faults.html) })
  await notary.submit(upload)
  expect(received(services)).toEqual([upload.sha256])
})

test('an error inside a 200 is an error', async () => {
  const late = (code) => reply(200, `  \n<?xml version="1.0"?>\n  ${s3Error(code)}`)
  const intercept = answering(completion, late('InvalidPart'), late('InternalError'))
  const { notary, services } = await notarySetup({ intercept })
  expect((await failureOf(notary.submit(large))).message).toContain('InvalidPart')
  await notary.submit(large)
  expect(received(services)).toEqual([large.sha256])
})

test('a completion whose reply was lost still counts', async () => {
  let lost = 0
  const { notary, services } = await notarySetup({
    intercept({ method, url }, response) {
      if (completion.test(`${method} ${url}`) && lost++ === 0) loseReply(response, faults.reset)
      return false
    },
  })
  await notary.submit(large)
  expect(lost).toBe(2)
  expect(received(services)).toEqual([large.sha256])
})

test('an upload that is gone at the first completion has failed', async () => {
  const { notary } = await notarySetup({
    intercept: answering(completion, reply(404, s3Error('NoSuchUpload'))),
  })
  expect((await failureOf(notary.submit(large))).message).toContain('NoSuchUpload')
})

test('a refused part ends the others, and the error holds no credential', async () => {
  const hang = () => {}
  const refuse = (response, { headers }) =>
    reply(400, s3Error('ExpiredToken', `Expired: ${headers['x-amz-security-token']}`))(response)
  const { notary, context, requests } = await notarySetup({
    intercept: answering(/^PUT/, hang, hang, refuse),
  })
  expect(await failureOf(notary.submit(large))).toMatchObject({
    code: 'service-failed',
    message: 'The upload server refused the upload: ExpiredToken: Expired: ***',
    hint: expect.stringContaining('new submission'),
  })
  const { authorization, 'x-amz-security-token': token } = puts(requests)[0].headers
  // The API token, the session token, the secret key and its id.
  expect(context.secrets).toEqual([
    expect.any(String),
    token,
    expect.any(String),
    /ASIA\w+/.exec(authorization)[0],
  ])
})

test('the AWS variables of the job are not used', async () => {
  const env = { AWS_ACCESS_KEY_ID: 'mine', AWS_SESSION_TOKEN: 'mine', AWS_REGION: 'eu-west-1' }
  const { notary, services } = await notarySetup({ client: { env } })
  await notary.submit(large)
  expect(received(services)).toEqual([large.sha256])
})

test('by default the regional host is first, and the accelerated one takes over', async () => {
  const intercept = answering(/^PUT/, faults.reset, faults.reset, reply(200))
  const { services, context } = await notarySetup({ intercept })
  const urls = []
  // Every request is turned to the stand-ins before it leaves.
  const http = (call) =>
    context.http({
      ...call,
      async request() {
        const request = await call.request()
        urls.push(request.url)
        return { ...request, url: services.urls.s3Url + new URL(request.url).pathname }
      },
    })
  const notary = notaryClient({ apiKey: services.apiKey }, { ...context, http })
  const { id } = await notary.submit(randomUpload())
  const object = (host) =>
    `https://notary-submissions-prod.${host}.amazonaws.com/prod/AROAREHEARSAL%3A${id}`
  expect(urls).toEqual([
    'https://appstoreconnect.apple.com/notary/v2/submissions',
    object('s3.us-west-2'),
    object('s3.us-west-2'),
    object('s3-accelerate'),
  ])
})

test.for([{ bucket: 'a/b?' }, { object: 'a/../b' }, { awsSessionToken: 'a\nb' }])(
  'a target with %o is not used',
  async (change) => {
    const attributes = {
      awsAccessKeyId: 'a',
      awsSecretAccessKey: 'b',
      bucket: 'c',
      object: 'd',
      ...change,
    }
    const intercept = answering(/^POST/, reply(200, { data: { id: 'bad', attributes } }))
    const { notary, requests } = await notarySetup({ intercept })
    expect((await notary.submit(randomUpload())).id).not.toBe('bad')
    expect(requests.map(({ method }) => method)).toEqual(['POST', 'POST', 'PUT'])
  },
)
