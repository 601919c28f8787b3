import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { readRequest, splitArguments } from '../../../src/frontends/cli/arguments.js'
import { verbs } from '../../../src/verbs/verbs.js'
import { tempFolder } from '../../support/context.js'
import { acceptance, program } from '../../support/outside.js'
import { cleanEnvironment, runCli } from '../../support/run.js'
import { buildScripted } from '../../support/scripted.js'

let entry = ''
beforeAll(async () => {
  entry = await buildScripted()
})

const run = (line, options) => runCli(line.split(' ').filter(Boolean), { entry, ...options })

test('prints help and the version', async () => {
  expect(await run('--version')).toMatchObject({ status: 0, stdout: '1.2.3\n' })
  expect((await run('--help')).stdout).toContain('notary status ID')
  expect(await run('')).toMatchObject({ status: 2, stdout: '' })
  const { stdout } = await run('notary log -h')
  expect(stdout).toContain('--api-key-id ID')
  expect(stdout).not.toContain('--certificate')
})

test('every example in the help is a command line that parses', () => {
  for (const verb of Object.values(verbs)) {
    for (const example of verb.examples) {
      const words = `${verb.command} ${example}`.split(' ')
      expect(readRequest(splitArguments(words)).verb).toBe(verb)
    }
  }
})

test.each([
  ['sing a', 'Unknown command "sing"', 'Did you mean "sign"?'],
  ['notary', 'Unknown command "notary"', 'notary status, notary log, notary list'],
  ['sign a --adhoc', 'Unknown option "--adhoc"', 'Did you mean "--ad-hoc"?'],
  ['sign', 'needs at least one path', 'machseal sign PATHS'],
  ['sign a --certificate-password x', 'is not a flag', 'MACHSEAL_CERTIFICATE_PASSWORD'],
])('%s --json is one object and exit 2', async (line, message, hint) => {
  const { status, json, stderr } = await run(`${line} --json`)
  expect(status).toBe(2)
  expect(json).toEqual({
    ok: false,
    findings: [],
    error: {
      code: 'usage',
      message: expect.stringContaining(message),
      hint: expect.stringContaining(hint),
    },
  })
  expect(stderr).not.toContain('    at ')
})

test('reads machseal.yml in the working directory', async () => {
  const cwd = tempFolder()
  writeFileSync(join(cwd, 'machseal.yml'), 'json: true\ncertificatePassword: 007')
  expect((await run('sign echo', { cwd })).json.log).toEqual({ password: '303037', prompt: false })
})

test.each([
  ['', 'a step\na info\na notice\n', 'OK\n'],
  ['--verbose', 'a step\na info\na detail\na notice\n', 'OK\n'],
  ['--quiet', 'a notice\n', ''],
])('progress with %j goes to standard error', async (flag, stderr, stdout) => {
  expect(await run(`sign events ${flag}`)).toMatchObject({ status: 0, stderr, stdout })
})

test('an error brings its exit code and what was done by then', async () => {
  const { status, json } = await run('release pending --json --rehearse')
  expect(status).toBe(4)
  expect(json).toMatchObject({ ok: false, rehearsal: true, error: { code: 'pending' } })
  expect(json.submissions).toHaveLength(2)
  const { stdout, stderr } = await run('release pending --quiet')
  expect(stdout).toContain('second-id  In Progress')
  expect(stderr).toBe('error: Still waiting\nhint: Resume it.\n')
})

test('a bug exits 70 with a stack that holds no secret', async () => {
  const env = { MACHSEAL_CERTIFICATE_PASSWORD: 'hunter2', MACHSEAL_CERTIFICATE: 'QUJD'.repeat(30) }
  const { status, stdout, stderr } = await run('sign bug --json', { env })
  expect(status).toBe(70)
  expect(stderr).toMatch(/TypeError: \*\*\* \*\*\* \*\*\*\n {4}at /)
  expect(stdout + stderr).not.toMatch(/hunter2|QUJD|token-from/)
})

test('a stray rejection is a bug too, and the run still cleans up', async () => {
  const { status, stderr } = await run('sign stray')
  expect(status).toBe(70)
  expect(stderr).toMatch(/cleaned up.*RangeError: nobody waits/s)
})

test.each(['stall', 'malformed'])('a run that ends as %s never exits 0', async (scene) => {
  expect(await run(`sign ${scene}`)).toMatchObject({ status: 70, stdout: '' })
})

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s cleans up and exits %i', async (signal, expected) => {
  const onStart = (child) => child.stderr.once('data', () => child.kill(signal))
  const { status, stderr, json } = await run('sign hang --json', { onStart })
  expect(status).toBe(expected)
  expect(stderr).toContain('cleaned up')
  expect(json.error.code).toBe('interrupted')
})

test('large output arrives whole, and a reader that leaves is no crash', acceptance, async () => {
  const whole = await run('sign many --json')
  expect(whole.json.findings).toHaveLength(20_000)
  expect(whole.status).toBe(1)
  const cut = await run('sign many', { onStart: (child) => child.stdout.destroy() })
  expect(cut).toMatchObject({ status: 1, stderr: '' })
})

/** Runs the command on a pseudo-terminal, and types `keys` at the prompt. */
async function onTerminal(t, line, keys, env = {}) {
  if (process.platform !== 'linux') t.skip('This needs the script of util-linux')
  const command = `exec "$NODE" "$ENTRY" ${line}`
  const child = spawn(program(t, 'script'), ['-qec', command, '/dev/null'], {
    cwd: tempFolder(),
    env: cleanEnvironment({ NODE: process.execPath, ENTRY: entry, TERM: 'xterm', ...env }),
  })
  let screen = ''
  child.stdout.on('data', (chunk) => {
    screen += chunk
    if (String(chunk).includes('Password:')) child.stdin.write(keys)
  })
  const [status] = await once(child, 'close')
  return { status, screen }
}

test('a terminal is asked for a password, which is not shown', acceptance, async (t) => {
  const { status, screen } = await onTerminal(t, 'sign ask', 'hunter2\r')
  expect(status).toBe(0)
  expect(screen).toContain('Output: 2retnuh')
  expect(screen).not.toContain('hunter2')
})

test('Ctrl-C and Ctrl-D end the prompt', acceptance, async (t) => {
  expect((await onTerminal(t, 'sign ask', '\x03')).status).toBe(130)
  expect((await onTerminal(t, 'sign ask', '\x04')).status).toBe(2)
})

test('there is no prompt in CI, even on a terminal', acceptance, async (t) => {
  const { screen } = await onTerminal(t, 'sign echo --json', '', { CI: 'true' })
  expect(screen).toContain('"prompt": false')
})
