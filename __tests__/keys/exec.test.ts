import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { runProgram } from '../../src/system/child.js'
import { tempFolder } from '../support/context.js'
import { openPlace, provenHashes, rsaKey, signs } from '../support/keys/certificates.js'
import { programKey, script } from '../support/keys/program.js'
import { acceptance } from '../support/outside.js'
import { failureOf } from './files.js'

const privateKey = rsaKey()
const scratch = () => join(tempFolder(), 'log')
const failing = (body) => openPlace({ key: `exec:${script(body)}`, publicKey: privateKey })

test(
  'runs the program once for a code signature, with the hash as its one argument',
  acceptance,
  async (t) => {
    const log = scratch()
    expect(await signs(await openPlace(programKey(t, `echo "$# $1" >> ${log}`, privateKey)))).toBe(
      true,
    )
    expect(readFileSync(log, 'utf8')).toBe('1 sha256\n')
  },
)

test.for([
  ['can', '', ['sha1', 'sha256']],
  ['refuses', '[ "$1" = sha256 ] || exit 1', ['sha256']],
  ['ignores its argument', 'set sha256', ['sha256']],
])(
  'offers a package SHA-1 only if the program proves it: one that %s',
  acceptance,
  async ([, first, hashes], t) => {
    const identity = await openPlace(programKey(t, first, privateKey), { purpose: 'package' })
    expect(await provenHashes(identity)).toEqual(hashes)
  },
)

test('hands the program the PIN and no other setting', acceptance, async (t) => {
  const log = scratch()
  const env = {
    MACHSEAL_API_KEY: 'a',
    MACHSEAL_CERTIFICATE_PASSWORD: 'b',
    'INPUT_API-KEY': 'c',
    INPUT_CERTIFICATE: 'd',
    HSM: 'e',
  }
  await signs(
    await openPlace(programKey(t, `/usr/bin/env > ${log}`, privateKey), { env, keyPin: '1234' }),
  )
  expect(
    readFileSync(log, 'utf8')
      .match(/^(MACHSEAL|INPUT|HSM).*/gm)
      .sort(),
  ).toEqual(['HSM=e', 'MACHSEAL_KEY_PIN=1234'])
})

test('starts one copy only, if the first fails', async () => {
  const log = scratch()
  const identity = await failing(`echo run >> ${log}; echo wrong PIN >&2; exit 7`)
  const errors = await Promise.all([1, 2, 3].map(() => failureOf(() => signs(identity))))
  errors.push(await failureOf(() => signs(identity)))
  expect(errors.map(({ code }) => code)).toEqual(Array(4).fill('signer-failed'))
  expect(errors[0].message).toMatch(/exited with status 7: wrong PIN$/)
  expect(readFileSync(log, 'utf8')).toBe('run\n')
})

test.for([
  [
    'while :; do echo 0123456789012345678901234567890123456789; done',
    /wrote more than 65536 bytes/,
  ],
  ['kill -TERM $$', /was ended by SIGTERM/],
])('refuses a program that does: %s', async ([body, message]) => {
  const identity = await failing(body)
  expect(await failureOf(() => signs(identity))).toMatchObject({
    code: 'signer-failed',
    message: expect.stringMatching(message),
  })
})

test('explains a program that is missing, unnamed or without a certificate', async () => {
  const missing = await openPlace({ key: 'exec:/nonexistent/sign --fast', publicKey: privateKey })
  expect((await failureOf(() => signs(missing))).text).toMatch(/cannot be started.*no arguments/)
  const place = { key: 'exec:', publicKey: privateKey }
  expect((await failureOf(() => openPlace(place))).code).toBe('usage')
  expect((await failureOf(() => openPlace(place, { key: 'exec:x', certificate: [] }))).code).toBe(
    'no-identity',
  )
})

test.for(['deadline', 'abort'])('ends a silent program at the %s', async (cause) => {
  const log = scratch()
  const controller = new AbortController()
  const program = script(`echo $$ > ${log}.new; /bin/mv ${log}.new ${log}; exec /bin/sleep 600`)
  const seconds = cause === 'deadline' ? 2 : 600
  const failure = failureOf(() =>
    runProgram({ program, args: [], env: {}, seconds, signal: controller.signal, hint: '' }),
  )
  await vi.waitUntil(() => existsSync(log), 30_000)
  if (cause === 'abort') controller.abort(new Error('stop'))
  expect((await failure).message).toMatch(cause === 'abort' ? /^stop$/ : /did not finish in 2 s/)
  await vi.waitFor(
    () => expect(() => process.kill(Number(readFileSync(log)), 0)).toThrow(/ESRCH/),
    30_000,
  )
})

test('finds a relative program from the run’s own folder', acceptance, async (t) => {
  const { path, ...place } = programKey(t, '', privateKey)
  const key = `exec:./${basename(path)}`
  expect(await signs(await openPlace({ ...place, key }, { context: { cwd: dirname(path) } }))).toBe(
    true,
  )
})
