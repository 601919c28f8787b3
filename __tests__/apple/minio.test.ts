// @module-tag acceptance
import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { AwsClient } from 'aws4fetch'
import { afterAll, expect, test, vi } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { tempFolder } from '../support/context.js'
import { answering, failureOf, MiB, notarySetup, randomUpload, reply } from '../support/notary.js'
import { program } from '../support/outside.js'

const bucket = 'notary-submissions-prod'
const root = { accessKeyId: 'machseal', secretAccessKey: 'machseal-test', region: 'us-west-2' }
const owner = new AwsClient({ ...root, service: 's3' })

let child = null
let started = null
afterAll(async () => {
  if (child?.kill('SIGKILL')) await once(child, 'exit')
})

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function startMinio(path) {
  const folder = tempFolder()
  const address = `127.0.0.1:${await freePort()}`
  const s3Url = `http://${address}`
  child = spawn(path, ['server', join(folder, 'data'), '--address', address], {
    stdio: 'ignore',
    env: {
      HOME: folder,
      MINIO_ROOT_USER: root.accessKeyId,
      MINIO_ROOT_PASSWORD: root.secretAccessKey,
      MINIO_SITE_REGION: root.region,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
    },
  })
  const patience = { timeout: 90_000, interval: 200 }
  const succeed = async (client, url, init) => {
    const response = await client.fetch(url, init)
    expect(response.status).toBe(200)
    return response.text()
  }
  await vi.waitFor(() => succeed(owner, `${s3Url}/${bucket}`, { method: 'PUT' }), patience)
  const session = await succeed(new AwsClient({ ...root, service: 'sts' }), s3Url, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: 'Action=AssumeRole&Version=2011-06-15',
  })
  const field = (name) => new RegExp(`<${name}>(.+?)<`).exec(session)[1]
  const credentials = {
    awsAccessKeyId: field('AccessKeyId'),
    awsSecretAccessKey: field('SecretAccessKey'),
    awsSessionToken: field('SessionToken'),
  }
  return { s3Url, credentials }
}

/** Submits to a notary that hands out MinIO's session credentials. Gives what MinIO then holds. */
async function submitToMinio(t, upload, { client, ...target }) {
  started ??= startMinio(program(t, 'minio'))
  const { s3Url, credentials } = await started
  const data = { id: 'id', attributes: { ...credentials, bucket, ...target } }
  const { settings, context } = await notarySetup({
    client,
    intercept: answering(/./, reply(200, { data })),
  })
  await notaryClient({ ...settings, s3Url }, context).submit(upload)
  const key = target.object.split('/').map(encodeURIComponent).join('/')
  const response = await owner.fetch(`${s3Url}/${bucket}/${key}`)
  const bytes = Buffer.from(await response.arrayBuffer())
  return {
    sha256: createHash('sha256').update(bytes).digest('hex'),
    etag: response.headers.get('etag'),
  }
}

test.for(['prod/AROA1:one', "prod/a b+c%41(é)*'&=?#"])(
  'MinIO takes one PUT to %s',
  async (object, t) => {
    const upload = randomUpload()
    expect(await submitToMinio(t, upload, { object })).toEqual({
      sha256: upload.sha256,
      etag: expect.not.stringContaining('-'),
    })
  },
)

test('MinIO joins the parts of a large upload', async (t) => {
  const upload = randomUpload(40 * MiB + 1)
  expect(await submitToMinio(t, upload, { object: 'prod/AROA1:parts' })).toEqual({
    sha256: upload.sha256,
    etag: expect.stringMatching(/-6"$/),
  })
})

test('MinIO’s clock corrects ours', async (t) => {
  const upload = randomUpload()
  const client = { now: () => new Date(Date.now() - 3_600_000) }
  expect((await submitToMinio(t, upload, { object: 'prod/AROA1:late', client })).sha256).toBe(
    upload.sha256,
  )
})

test.for([
  [{ awsSecretAccessKey: 'wrong' }, /SignatureDoesNotMatch/],
  [{ awsSessionToken: '' }, /InvalidToken/],
])('MinIO refuses %o', async ([change, words], t) => {
  const submitting = submitToMinio(t, randomUpload(), { object: 'prod/AROA1:no', ...change })
  expect((await failureOf(submitting)).message).toMatch(words)
})
