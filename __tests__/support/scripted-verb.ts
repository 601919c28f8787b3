// A program that is the real command or action, with `sign` and `release` acting out the scene
// that the first path names. It shows what the front ends do with endings that are hard to cause.

import { once } from 'node:events'
import { MachsealError } from '../../src/core/error.js'
import { finding } from '../../src/core/finding.js'
import { runStep } from '../../src/frontends/action/step.js'
import { runCommand } from '../../src/frontends/cli/command.js'
import { runToExit } from '../../src/frontends/common/streams.js'
import { verbs } from '../../src/verbs/verbs.js'

const done = { ok: true, findings: [] }

async function untilAborted(context) {
  const timer = setInterval(() => {}, 1000)
  context.report({ type: 'notice', message: 'waiting' })
  await once(context.signal, 'abort')
  clearInterval(timer)
  context.report({ type: 'notice', message: 'cleaned up' })
  throw context.signal.reason
}

const scenes = {
  echo: (paths, settings, { prompt }) => ({
    ...done,
    outputs: paths,
    log: {
      password: Buffer.from(settings.certificatePassword ?? '').toString('hex'),
      prompt: !!prompt,
    },
  }),
  events(_paths, _settings, { report }) {
    for (const type of ['step', 'info', 'detail', 'notice']) report({ type, message: `a ${type}` })
    return done
  },
  refuse: (paths) => ({
    ok: false,
    findings: paths.map((path) => finding('file-added', path, `${path} is not sealed`)),
  }),
  many: () => ({
    ok: false,
    findings: Array.from({ length: 20_000 }, (_, n) => finding('file-added', `A.app/${n}`, 'New')),
  }),
  pending() {
    const submissions = [
      { id: 'first-id', status: 'Accepted' },
      { id: 'second-id', status: 'In Progress' },
    ]
    throw new MachsealError('pending', 'Still waiting', {
      hint: 'Resume it.',
      result: { ok: true, submissions, outputs: ['A.app', 'B.app'] },
    })
  },
  bug(_paths, settings, context) {
    context.secret('token-from-the-service')
    const text = `${settings.certificatePassword} ${settings.certificate} token-from-the-service`
    context.report({ type: 'info', message: text })
    throw new TypeError(text)
  },
  stray(_paths, _settings, context) {
    Promise.reject(new RangeError('nobody waits for this'))
    return untilAborted(context)
  },
  stall: () => new Promise(() => {}),
  malformed: () => ({ ok: true }),
  hang: (_paths, _settings, context) => untilAborted(context),
  async ask(_paths, _settings, { prompt, report }) {
    report({ type: 'step', message: 'Opening' })
    const answer = await prompt('Password:', 'hidden')
    return { ...done, outputs: [[...answer].reverse().join('')] }
  },
}

async function act([scene, ...paths], settings, context) {
  return scenes[scene](paths, settings, context)
}

for (const verb of [verbs.sign, verbs.release]) verb.load = async () => act

const { env, argv } = process
runToExit(() => (env.GITHUB_OUTPUT ? runStep(env) : runCommand(argv.slice(2), env)))
