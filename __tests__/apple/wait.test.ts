import { expect, test } from 'vitest'
import { notaryClient } from '../../src/apple/client.js'
import { polls } from '../../src/apple/service.js'
import { fetchTicket } from '../../src/apple/tickets.js'
import { testContext } from '../support/context.js'
import { faultInjector, faults } from '../support/faults.js'
import {
  answering,
  appHash,
  failureOf,
  MiB,
  notarySetup,
  pollSeconds,
  randomUpload,
  reply,
  sha256Of,
  within,
} from '../support/notary.js'
import { acceptance } from '../support/outside.js'

const poll = /^GET .*submissions\/[^/]+$/
const times = (count, answer) => Array(count).fill(answer)

async function submitted(options) {
  const setup = await notarySetup(options)
  return { ...setup, id: (await setup.notary.submit(randomUpload())).id }
}

test('a wait of hours renews its token, and is not silent', async () => {
  let minutes = 0
  const now = () => new Date(Date.now() + minutes * 60_000)
  const { notary, id, requests, context } = await submitted({
    client: { now },
    server: { now },
    pollsBeforeVerdict() {
      minutes += 25
      return 5
    },
  })
  expect((await notary.wait(id, within(86_400))).status).toBe('Accepted')
  expect(requests.filter(({ method }) => method === 'GET')).toHaveLength(6)
  expect(context.events).toContainEqual({
    type: 'info',
    message: `${id} is In Progress after 125 min`,
  })
})

test('the deadline leaves it pending, and another run finishes with no second upload', async () => {
  let pollsLeft = Infinity
  const { notary, id, settings, services } = await submitted({
    pollsBeforeVerdict: () => pollsLeft,
  })
  expect(await notary.wait(id, within(0.1))).toMatchObject({
    id,
    name: 'Demo.zip',
    status: 'In Progress',
  })
  pollsLeft = 0
  expect((await notaryClient(settings, testContext()).wait(id, within(-1))).status).toBe('Accepted')
  expect(services.submissions.map(({ uploads }) => uploads.length)).toEqual([1])
})

test('a status that Apple may add counts as pending', async () => {
  const queued = reply(200, { data: { id: 'a', attributes: { status: 'Queued' } } })
  const { notary, id } = await submitted({ intercept: answering(poll, queued, queued) })
  expect((await notary.wait(id, within(0))).status).toBe('In Progress')
  expect((await notary.wait(id, within(30))).status).toBe('Accepted')
})

test.for(Object.keys(faults))('a poll that fails by %s does not end the wait', async (kind) => {
  const { notary, id, requests } = await submitted({ intercept: answering(poll, faults[kind]) })
  expect((await notary.wait(id, within(30))).status).toBe('Accepted')
  expect(requests).toHaveLength(4)
})

test('nor do polls that fail for good', async () => {
  const { notary, id, context } = await submitted({
    intercept: answering(poll, ...times(10, reply(409))),
  })
  expect((await notary.wait(id, within(30))).status).toBe('Accepted')
  expect(context.events.filter(({ type }) => type === 'info')).toHaveLength(10)
})

test('a long Retry-After is obeyed, but not past the deadline', async () => {
  const later = reply(429, '', { 'retry-after': '3600' })
  const { notary, id, requests } = await submitted({ intercept: answering(poll, later) })
  expect(await notary.wait(id, within(1))).toEqual({ id, status: 'In Progress' })
  expect(requests).toHaveLength(3)
})

test('403 ends the wait', async () => {
  const { notary, id } = await submitted({ intercept: answering(poll, reply(403)) })
  expect((await failureOf(notary.wait(id, within(30)))).code).toBe('notary-account')
})

test('a new submission may be unknown at first, even at the deadline', async () => {
  const { notary, id } = await submitted({ intercept: answering(poll, ...times(4, reply(404))) })
  expect((await notary.wait(id.toUpperCase(), within(0))).status).toBe('In Progress')
  expect((await notary.wait(id, within(30))).status).toBe('Accepted')
})

test.for([0, 3600])('an id that stays unknown is an error, with %i s to wait', async (seconds) => {
  const { notary } = await notarySetup()
  expect((await failureOf(notary.wait('nobody', within(seconds)))).code).toBe('not-found')
})

test('cancelling ends a poll that hangs', async () => {
  const run = new AbortController()
  const intercept = answering(poll, () => run.abort('stop'))
  const { notary, id } = await submitted({ client: { signal: run.signal }, intercept })
  expect(await failureOf(notary.wait(id, within(3600)))).toBe('stop')
})

test('a poll is made at the deadline, however long the delay', async () => {
  let elapsed = 0
  const context = testContext({ now: () => new Date(elapsed) })
  const counts = []
  for await (const count of polls({ pollSeconds: 3600, deadline: new Date(10) }, context)) {
    counts.push(count)
    if (count === 2) elapsed = 10
  }
  expect(counts).toEqual([1, 2])
})

test(
  'submit, wait, log and ticket finish with one request in five failing',
  acceptance,
  async () => {
    const uploads = [randomUpload(), randomUpload(), randomUpload(17 * MiB)]
    const runs = Array.from({ length: 12 }, async (_, seed) => {
      const { intercept, injected } = faultInjector({ oneIn: 5, seed })
      const { notary, context, services } = await notarySetup({
        intercept,
        pollsBeforeVerdict: () => 8,
      })
      const upload = uploads[seed % uploads.length]
      const { id } = await notary.submit(upload)
      expect((await notary.wait(id, within(120))).status).toBe('Accepted')
      expect((await notary.log(id)).sha256).toBe(upload.sha256)
      const lookup = { ...services.urls, patienceSeconds: 120, pollSeconds }
      expect((await fetchTicket(appHash, lookup, context)).subarray(0, 4).toString()).toBe('s8ch')
      expect(sha256Of(services.submissions.find((each) => each.id === id).uploads[0])).toBe(
        upload.sha256,
      )
      return injected
    })
    const injected = (await Promise.all(runs)).flat()
    expect(new Set(injected.map(({ kind }) => kind)).size).toBe(Object.keys(faults).length)
    expect(new Set(injected.map(({ when }) => when)).size).toBe(2)
  },
)
