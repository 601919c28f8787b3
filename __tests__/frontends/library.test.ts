import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { callVerb } from '../../src/frontends/common/call.js'
import { identityGenerate, release } from '../../src/index.js'
import { verbs } from '../../src/verbs/verbs.js'
import { offline, standIns } from '../support/apple.js'
import { addFiles, demoApp } from '../support/builds.js'
import { tempFolder } from '../support/context.js'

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
  ['extract', 'a', { dryRun: true }, 'dryRun asks for a dry run'],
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

/** Starts `work` in `folder`, and leaves the folder before its first `await`. */
function startedIn(folder, work) {
  const home = process.cwd()
  process.chdir(folder)
  try {
    return work()
  } finally {
    process.chdir(home)
  }
}

test('fixes its paths, options and variables at the call', async () => {
  const cwd = addFiles(tempFolder(), {
    'machseal.yml': 'background: b.png\noutput: out/\ncertificatePasswordFile: pw',
    pw: 'correct horse',
    'my id': 'x',
  })
  const env = { MACHSEAL_API_KEY: 'key.p8', MACHSEAL_JOBS: '2' }
  const rules = [{ match: 'a', entitlements: { a: ['b'] }, profile: ['p'] }]
  const options = { env, rules, certificate: ['"my id"'], receipt: 'r.json' }
  const look = async (paths, settings, context) => ({
    ok: true,
    findings: [],
    paths,
    settings,
    cwd: context.cwd,
    jobs: context.env.MACHSEAL_JOBS,
  })
  const run = startedIn(cwd, () => call('release', 'A.app', options, look))
  env.MACHSEAL_JOBS = '9'
  rules[0].entitlements.a.push('c')
  options.certificate.push('other.p12')
  expect(await run).toMatchObject({
    cwd,
    jobs: '2',
    paths: ['A.app'],
    settings: {
      output: join('out/'),
      background: join(cwd, 'b.png'),
      apiKey: join(cwd, 'key.p8'),
      receipt: join(cwd, 'r.json'),
      certificate: [join(cwd, 'my id')],
      certificatePassword: 'correct horse',
      rules: [{ entitlements: { a: ['b'] }, profile: [join(cwd, 'p')] }],
    },
  })
})

test('a new key goes into the folder of the call', async () => {
  const cwd = tempFolder()
  const { outputs } = await startedIn(cwd, () => identityGenerate({ ...offline, output: 'k.pem' }))
  expect(outputs).toEqual(['k.pem'])
  expect(existsSync(join(cwd, 'k.pem'))).toBe(true)
})

const failing = [
  [
    'throws',
    (error) => () => {
      throw error
    },
  ],
  ['rejects', (error) => () => Promise.reject(error)],
  ['rejects later', (error) => () => new Promise((_, reject) => setImmediate(reject, error))],
]

test.each(failing)(
  'an onProgress that %s stops the run, with its own error',
  async (_, failWith) => {
    for (const error of [new Error('Mine'), new MachsealError('io', 'Mine'), undefined]) {
      let scratch = ''
      const run = call(
        'sign',
        'a',
        { onProgress: failWith(error) },
        async (_paths, _settings, context) => {
          scratch = context.scratchFolder()
          context.report({ type: 'step', message: 'Signing' })
          if (!context.signal.aborted) await once(context.signal, 'abort')
          context.signal.throwIfAborted()
        },
      )
      await expect(run).rejects.toBe(error)
      expect(scratch).not.toBe('')
      expect(existsSync(scratch)).toBe(false)
    }
  },
)

test.each(failing)(
  'an onProgress that %s at the last event hides no submission',
  async (_, failWith) => {
    const error = new Error('Mine')
    const warned = once(process, 'warning')
    const run = call(
      'notarize',
      'a',
      { onProgress: failWith(error) },
      async (_paths, _settings, context) => {
        context.report({ type: 'info', message: 'Done' })
        return { ok: true, findings: [], submissions: [{ id: 'id-1' }] }
      },
    )
    await expect(run).rejects.toBe(error)
    expect((await warned)[0].message).toContain('id-1')
  },
)

test('an onProgress that fails once the notary has the upload gets its id named', async () => {
  const { options } = await standIns()
  const error = new Error('Mine')
  let id = ''
  const onProgress = async ({ message = '' }) => {
    id ||= /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(message)?.[0] ?? ''
    if (id) throw error
  }
  const warned = once(process, 'warning')
  await expect(release(demoApp(), { ...options, onProgress })).rejects.toBe(error)
  expect((await warned)[0].message).toContain(id)
})
