import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { callVerb } from '../../src/frontends/library.js'
import { verbs } from '../../src/verbs/verbs.js'

const echo = async (paths, settings) => ({ ok: true, findings: [], paths, settings })

function call(name, paths, options, run = echo) {
  return callVerb({ ...verbs[name], load: async () => run }, paths, options, { MACHSEAL_JOBS: '3' })
}

test('takes one path or several, and variables from the process or from env', async () => {
  const entitlements = { 'com.apple.security.cs.allow-jit': true }
  const options = { entitlements, flags: 'runtime', stapled: true, output: undefined }
  expect(await call('sign', 'a', options)).toEqual({
    ok: true,
    findings: [],
    paths: ['a'],
    settings: { entitlements, flags: ['runtime'], jobs: 3 },
  })
  const { paths, settings } = await call('sign', ['a', 'b'], { env: { MACHSEAL_AD_HOC: 'true' } })
  expect({ paths, settings }).toEqual({ paths: ['a', 'b'], settings: { adHoc: true } })
})

test.each([
  ['sign', 5, {}, 'first argument'],
  ['sign', [], {}, 'needs at least one path'],
  ['sign', '', {}, 'is empty'],
  ['sign', 'a', null, 'must be an object'],
  ['sign', 'a', { adhoc: true }, 'unknown key "adhoc"'],
  ['sign', 'a', { signal: {} }, 'AbortSignal'],
  ['sign', 'a', { onProgress: 1 }, 'a function'],
  ['sign', 'a', { env: { A: 1 } }, 'object of strings'],
  ['sign', 'a', { runtimeVersion: 14.1 }, 'must be text'],
  ['notarize', 'a', { dryRun: true }, 'notarize has no option dryRun'],
  ['notaryLog', ['a', 'b'], {}, 'one submission id'],
])('%s(%j, %j) is wrong usage', async (name, paths, options, message) => {
  await expect(call(name, paths, options)).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining(message),
  })
})

test('keeps secrets out of events, errors and their causes', async () => {
  const events = []
  const options = { certificatePassword: 'correct horse', onProgress: (e) => events.push(e) }
  const error = await call('sign', 'a', options, async (_, { certificatePassword }, context) => {
    context.report({ type: 'info', message: `Trying ${certificatePassword}` })
    throw new TypeError(`Bad ${certificatePassword}`)
  }).catch((thrown) => thrown)
  expect(events).toEqual([{ type: 'info', message: 'Trying ***' }])
  expect(error).toBeInstanceOf(MachsealError)
  expect(error).toMatchObject({ code: 'internal', message: 'Unexpected error: Bad ***' })
  expect(inspect(error)).not.toContain('correct horse')
})

test('rejects with the reason of its signal', async () => {
  const controller = new AbortController()
  const reason = new Error('Enough')
  const run = call(
    'sign',
    'a',
    { signal: controller.signal },
    async (_paths, _settings, context) => {
      controller.abort(reason)
      context.signal.throwIfAborted()
    },
  )
  await expect(run).rejects.toBe(reason)
})
