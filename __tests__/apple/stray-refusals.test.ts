// App Store Connect now and then answers a good token with 401.
import { expect, test } from 'vitest'
import { standIns } from '../support/apple.js'
import { demoApp } from '../support/builds.js'
import {
  answering,
  failureOf,
  notarySetup,
  randomUpload,
  reply,
  within,
} from '../support/notary.js'
import { acceptance } from '../support/outside.js'
import { runCli } from '../support/run.js'

const poll = /^GET .*submissions\/[^/]+$/
const refusals = (count) => Array.from({ length: count }, () => reply(401, 'Unauthenticated'))

test('the very first request is made again, with a fresh token', async () => {
  const { notary, requests } = await notarySetup({ intercept: answering(/./, ...refusals(1)) })
  expect(await notary.list()).toEqual([])
  expect(new Set(requests.map(({ headers }) => headers.authorization)).size).toBe(2)
})

test('a release outlasts a 401 to each kind of request', acceptance, async () => {
  const kinds = [/^POST .*submissions$/, poll, /logs$/].map((kind) =>
    answering(kind, ...refusals(1)),
  )
  const intercept = (request, response) => kinds.some((refuse) => refuse(request, response))
  const { env, services } = await standIns({ intercept })
  const { status, json } = await runCli(['release', demoApp(), '--json'], { env })
  expect([status, json.findings, services.submissions.length]).toEqual([0, [], 1])
})

test('once the key has worked, a run of them is an outage', acceptance, async () => {
  const { notary, context } = await notarySetup({ intercept: answering(poll, ...refusals(14)) })
  const { id } = await notary.submit(randomUpload())
  const error = await failureOf(notary.status(id))
  expect([error.code, error.hint]).toEqual(['service-failed', expect.not.stringMatching(/revoked/)])
  expect((await notary.wait(id, within(600))).status).toBe('Accepted')
  expect(context.events.map(({ message }) => message).join()).toMatch(/401.*is not affected/)
})
