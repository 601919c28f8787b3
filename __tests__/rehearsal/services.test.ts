import { createHash, generateKeyPairSync, sign } from 'node:crypto'
import { AwsV4Signer } from 'aws4fetch'
import { describe, expect, test } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { logFindings } from '../../src/apple/log.js'
import { fetchTicket } from '../../src/apple/tickets.js'
import { finding } from '../../src/core/finding.js'
import { startServices } from '../../src/rehearsal/services.js'
import { testContext } from '../support/context.js'
import {
  appHash,
  authority,
  failureOf,
  MiB,
  notarySetup,
  randomUpload,
  sha256Of,
} from '../support/notary.js'

const seconds = () => Math.floor(Date.now() / 1000)
const sha256 = (body) => createHash('sha256').update(body).digest('hex')

function callApi(
  { apiKey, urls },
  { header, claims, key = apiKey.key, dsaEncoding = 'ieee-p1363', body } = {},
) {
  const signed = [
    { alg: 'ES256', kid: apiKey.id, typ: 'JWT', ...header },
    {
      iss: apiKey.issuer,
      aud: 'appstoreconnect-v1',
      iat: seconds() - 1,
      exp: seconds() + 600,
      ...claims,
    },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  const signature = sign('sha256', Buffer.from(signed), { key, dsaEncoding }).toString('base64url')
  return fetch(`${urls.notaryUrl}/submissions`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${signed}.${signature}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  })
}

describe('the notary', () => {
  test.for([
    ['a team token', 200, {}],
    ['an individual token', 200, { claims: { iss: undefined, sub: 'user' } }],
    ['both issuer and subject', 401, { claims: { sub: 'user' } }],
    ['neither', 401, { claims: { iss: undefined } }],
    ['another issuer', 401, { claims: { iss: 'x' } }],
    ['another audience', 401, { claims: { aud: 'x' } }],
    ['another key id', 401, { header: { kid: 'x' } }],
    ['another algorithm', 401, { header: { alg: 'none' } }],
    ['another key', 401, { key: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey }],
    ['a DER signature', 401, { dsaEncoding: 'der' }],
    ['an expired token', 401, { claims: { iat: seconds() - 600, exp: seconds() - 1 } }],
    ['a token from the future', 401, { claims: { iat: seconds() + 500 } }],
    ['a token for an hour', 401, { claims: { exp: seconds() + 3600 } }],
    ['a hash that is not hex', 400, { body: { submissionName: 'a.zip', sha256: 'x' } }],
    ['no name', 400, { body: { sha256: sha256('') } }],
  ])('answers %s with %i', async ([, status, change]) => {
    const { services } = await notarySetup()
    expect((await callApi(services, change)).status).toBe(status)
  })

  test('keeps a submission with no upload in progress, and lists the last 100', async () => {
    const { services, notary } = await notarySetup()
    for (let index = 0; index <= 100; index++) {
      await callApi(services, { body: { submissionName: `${index}.zip`, sha256: sha256('') } })
    }
    const list = await notary.list()
    expect(list).toHaveLength(100)
    expect(list[0]).toMatchObject({ name: '100.zip', status: 'In Progress' })
  })

  test('has the upload judged once', async () => {
    const seen = []
    const judge = async ({ name, content }) => {
      seen.push([name, sha256Of(content)])
      return { findings: [], tickets: [] }
    }
    const { notary } = await notarySetup({ judge })
    const upload = randomUpload()
    const { id } = await notary.submit(upload)
    await Promise.all([notary.status(id), notary.log(id)])
    expect(seen).toEqual([['Demo.zip', upload.sha256]])
  })

  test.for([
    [
      'Accepted',
      0,
      [finding('unreadable-archive', 'a', 'x', { severity: 'warning' })],
      ['unreadable-archive'],
    ],
    [
      'Invalid',
      4000,
      [finding('file-added', 'a', 'x'), finding('file-missing', 'a', 'y')],
      ['invalid-signature'],
    ],
    ['Rejected', 7000, [finding('notary-account', 'a', 'x')], ['notary-account']],
  ])(
    'reaches %s, and issues a ticket only on accepting',
    async ([status, statusCode, findings, codes]) => {
      const { notary, settings, context } = await notarySetup({ findings })
      const log = await notary.log((await notary.submit(randomUpload())).id)
      expect(log.raw).toMatchObject({ status, statusCode })
      expect(logFindings(log).map(({ code }) => code)).toEqual(codes)
      const ticket = await fetchTicket(appHash, { ...settings, patienceSeconds: 0 }, context).catch(
        ({ code }) => code,
      )
      expect(ticket).toEqual(status === 'Accepted' ? expect.any(Buffer) : 'no-ticket')
    },
  )

  test('refuses an upload with another hash than was announced', async () => {
    const { notary } = await notarySetup()
    const upload = randomUpload()
    const { id } = await notary.submit({ ...upload, sha256: sha256('') })
    expect(await notary.log(id)).toMatchObject({ status: 'Invalid', sha256: upload.sha256 })
  })

  test('serves a log only by its whole link, and with no token', async () => {
    const { notary, context } = await notarySetup()
    await notary.log((await notary.submit(randomUpload())).id)
    const link = context.secrets.at(-1)
    expect((await fetch(link)).status).toBe(200)
    expect((await fetch(link.split('?')[0])).status).toBe(403)
    expect((await fetch(link, { headers: { authorization: 'Bearer x' } })).status).toBe(400)
  })

  test('a judge’s bug is thrown on closing', async () => {
    const bug = new TypeError('bug')
    const context = testContext()
    const services = await startServices({
      authority: await authority(),
      context,
      judge: () => Promise.reject(bug),
    })
    const notary = notaryClient({ apiKey: services.apiKey, ...services.urls }, context)
    const { id } = await notary.submit(randomUpload())
    expect((await failureOf(notary.status(id))).message).toContain('TypeError: bug')
    expect(await failureOf(services.close())).toBe(bug)
  })
})

describe('the bucket', () => {
  const stamp = (minutes) =>
    new Date(Date.now() + minutes * 60_000).toISOString().replace(/[:-]|\.\d+/g, '')

  async function granted(server) {
    const { services } = await notarySetup({ server })
    const created = await callApi(services, {
      body: { submissionName: 'a.zip', sha256: sha256('') },
    })
    const target = (await created.json()).data.attributes
    const send = async ({
      method = 'PUT',
      suffix = '',
      body = 'signed',
      sent = body,
      ...signing
    } = {}) => {
      const { url, headers } = await new AwsV4Signer({
        method,
        url: `${services.urls.s3Url}/${target.bucket}/${target.object}${suffix}`,
        headers: { 'x-amz-content-sha256': sha256(body) },
        accessKeyId: target.awsAccessKeyId,
        secretAccessKey: target.awsSecretAccessKey,
        sessionToken: target.awsSessionToken,
        service: 's3',
        region: 'us-west-2',
        ...signing,
      }).sign()
      const response = await fetch(url, { method, headers, body: sent, duplex: 'half' })
      const [, code] = /<(?:Code|UploadId)>(.+?)</.exec(await response.text()) ?? []
      return code ?? response.headers.get('etag')
    }
    return { send, uploads: services.submissions[0].uploads }
  }

  test.for([
    ['InvalidAccessKeyId', { accessKeyId: 'x' }],
    ['SignatureDoesNotMatch', { secretAccessKey: 'x' }],
    ['InvalidToken', { sessionToken: undefined }],
    ['AuthorizationHeaderMalformed', { region: 'us-east-1' }],
    ['RequestTimeTooSkewed', { datetime: stamp(-16) }],
    ['XAmzContentSHA256Mismatch', { sent: 'other' }],
    ['MissingContentLength', { sent: new Blob(['signed']).stream() }],
    ['AccessDenied', { suffix: '-other' }],
    ['NoSuchUpload', { suffix: '?partNumber=1&uploadId=x' }],
  ])('answers %s', async ([code, change]) => {
    const { send, uploads } = await granted()
    expect(await send(change)).toBe(code)
    await send()
    expect(uploads.map(sha256Of)).toEqual([sha256('signed')])
  })

  test('credentials end after 12 hours', async () => {
    let minutes = 0
    const { send } = await granted({ now: () => new Date(Date.now() + minutes * 60_000) })
    minutes = 12 * 60 + 1
    expect(await send({ datetime: stamp(minutes) })).toBe('ExpiredToken')
  })

  test('checks the list of parts', async () => {
    const { send, uploads } = await granted()
    const suffix = `?uploadId=${encodeURIComponent(await send({ method: 'POST', suffix: '?uploads' }))}`
    const bodies = ['', 'a'.repeat(5 * MiB), 'b'.repeat(5 * MiB - 1), 'c']
    const etags = await Promise.all(
      bodies.map((body, number) => send({ suffix: `${suffix}&partNumber=${number}`, body })),
    )
    const complete = (...numbers) => {
      const parts = numbers.map(
        (number) => `<Part><PartNumber>${number}</PartNumber><ETag>${etags[number]}</ETag></Part>`,
      )
      return send({
        method: 'POST',
        suffix,
        body: `<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`,
      })
    }
    expect(etags[0]).toBe('InvalidArgument')
    expect(await complete()).toBe('MalformedXML')
    expect(await complete(1, 4)).toBe('InvalidPart')
    expect(await complete(3, 1)).toBe('InvalidPartOrder')
    expect(await complete(1, 2, 3)).toBe('EntityTooSmall')
    await complete(1, 3)
    expect(uploads.map(sha256Of)).toEqual([sha256(bodies[1] + bodies[3])])
  })
})

test('the timestamp server takes only a query, at its exact path', async () => {
  const { timestampUrl } = (await notarySetup()).services.urls
  // TimeStampReq: version 1, a SHA-256 imprint, certReq.
  const imprint = sha256('signature')
  const query = Buffer.from(
    `30390201013031300d060960864801650304020105000420${imprint}0101ff`,
    'hex',
  )
  const post = (url, body, type = 'application/timestamp-query') =>
    fetch(url, { method: 'POST', headers: { 'content-type': type }, body })
  const granted = await post(timestampUrl, query)
  expect(granted.headers.get('content-type')).toBe('application/timestamp-reply')
  expect(Buffer.from(await granted.arrayBuffer()).toString('hex')).toContain(imprint)
  expect((await post(timestampUrl, '')).status).toBe(400)
  expect((await post(timestampUrl, query, 'text/plain')).status).toBe(400)
  expect((await post(timestampUrl.replace('ts01', 'ts'), query)).status).toBe(404)
})
