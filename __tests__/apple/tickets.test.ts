import { expect, test } from 'vitest'
import { fetchTicket } from '../../src/apple/tickets.js'
import {
  answering,
  appHash,
  failureOf,
  helperHash,
  notarySetup,
  pollSeconds,
  randomUpload,
  reply,
} from '../support/notary.js'

const recordName = `2/2/${'ab'.repeat(20)}`
const records = (...list) => reply(200, { records: list })
const found = (name, text) => ({
  recordName: name,
  fields: { signedTicket: { type: 'BYTES', value: btoa(text) } },
})
const missing = records({ recordName, reason: 'Record not found', serverErrorCode: 'NOT_FOUND' })

async function setup(...answers) {
  const all = await notarySetup({ intercept: answering(/lookup$/, ...answers) })
  const fetch = (settings, hash = appHash) =>
    fetchTicket(
      hash,
      { ...all.settings, patienceSeconds: 30, pollSeconds, ...settings },
      all.context,
    )
  return { ...all, fetch }
}

test('one ticket is found under each hash of an accepted upload, with no credentials', async () => {
  const { notary, fetch, requests } = await setup()
  await notary.submit(randomUpload())
  const ticket = await fetch()
  expect(ticket.subarray(0, 4).toString()).toBe('s8ch')
  expect([ticket.includes(appHash.hash), ticket.includes(helperHash.hash)]).toEqual([true, true])
  expect(await fetch({}, helperHash)).toEqual(ticket)
  expect(requests.at(-1).headers.authorization).toBeUndefined()
})

test('the record is matched by its name', async () => {
  const { fetch } = await setup(records(found('2/2/00', 'other'), found(recordName, 'ours')))
  expect(String(await fetch())).toBe('ours')
})

test('a late ticket is waited for, through misses and outages', async () => {
  const throttled = records({ recordName, serverErrorCode: 'THROTTLED' })
  const deleted = records({ ...found(recordName, 'old'), deleted: true })
  const { fetch } = await setup(
    missing,
    reply(421),
    throttled,
    deleted,
    records(),
    records(found(recordName, 'ours')),
  )
  expect(String(await fetch())).toBe('ours')
})

test('a ticket that never comes gives the likely causes', async () => {
  const { fetch, requests } = await setup()
  expect(await failureOf(fetch({ patienceSeconds: 0 }))).toMatchObject({
    code: 'no-ticket',
    message: expect.stringContaining(recordName),
    hint: expect.stringMatching(/Invalid.*signed again/),
  })
  expect(requests).toHaveLength(1)
})

test('an outage is not called a missing ticket', async () => {
  const { fetch } = await setup(reply(403))
  expect((await failureOf(fetch({ patienceSeconds: 0 }))).code).toBe('service-failed')
})

test('a bare host gets Apple’s path, and any other URL is used as it is', async () => {
  const ours = records(found(recordName, 'ours'))
  const { fetch, settings, requests } = await setup(ours, ours)
  await fetch({ ticketUrl: settings.s3Url })
  await fetch({ ticketUrl: `${settings.s3Url}/my/lookup` })
  expect(requests.map(({ url }) => url)).toEqual([
    '/database/1/com.apple.gk.ticket-delivery/production/public/records/lookup',
    '/my/lookup',
  ])
  expect((await failureOf(fetch({ ticketUrl: 'nonsense' }))).code).toBe('usage')
})
