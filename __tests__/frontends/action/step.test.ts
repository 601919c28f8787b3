import { beforeAll, expect, test } from 'vitest'
import { readInputs } from '../../../src/frontends/action/inputs.js'
import { runAction } from '../../support/run.js'
import { buildScripted } from '../../support/scripted.js'

let entry = ''
beforeAll(async () => {
  entry = await buildScripted()
})

const run = (inputs, env) => runAction(inputs, { entry, env })
const commandsIn = (log) => log.split('\n').filter((line) => /^\s*::|##\[/.test(line))

test('sets the outputs, and takes the password as it is written', async () => {
  const inputs = {
    path: 'echo\r\n a b \n\nc\n',
    'certificate-password': ' a ',
    stapled: 'x',
    jobs: '',
  }
  const { status, outputs, summary } = await run(inputs)
  expect(status).toBe(0)
  expect(outputs).toMatchObject({ path: 'a b', paths: 'a b\nc', 'submission-id': '', status: '' })
  expect(JSON.parse(outputs.result).log.password).toBe('206120')
  expect(summary).toContain('machseal release: OK')
})

test('masks every secret line by line before all else, even if the command is wrong', async () => {
  const lines = ['QUJD'.repeat(16), 'REVG'.repeat(16), 'QQ==']
  const inputs = { command: 'sing', 'api-key': lines.join('\r\n'), certificate: 'id.p12' }
  const { status, stdout } = await run(inputs, { MACHSEAL_CERTIFICATE_PASSWORD: '50%' })
  expect(status).toBe(2)
  expect(stdout.trimEnd().split('\n')).toEqual([
    ...['50%25', ...lines].map((line) => `::add-mask::${line}`),
    '::error title=machseal%3A usage::Unknown command "sing"%0ADid you mean "sign"?',
  ])
})

test('a pending submission exits 4 and gives its id', async () => {
  const { status, outputs, summary } = await run({ path: 'pending' })
  expect(status).toBe(4)
  expect(outputs).toMatchObject({
    'submission-id': 'second-id',
    status: 'In Progress',
    path: 'A.app',
  })
  expect(summary).toContain('<td>second-id</td>')
})

test('findings become annotations, and their text stays text', async () => {
  const paths = ['::stop-commands::x', 'a ##[error]b', '<img src=x>[a](b)|`']
  const { status, stdout, summary } = await run({ path: ['refuse', ...paths].join('\n') })
  expect(status).toBe(1)
  const commands = commandsIn(stdout)
  expect(commands).toHaveLength(3)
  for (const line of commands) expect(line).toMatch(/^::error title=machseal%3A file-added::/)
  expect(stdout).not.toContain('##[')
  expect(summary).toContain('&#60;img src=x&#62;&#91;a&#93;(b)&#124;&#96;')
  expect(summary).not.toContain('<img')
})

test('many findings fit the limits of annotations and of the summary', async () => {
  const { stdout, summary } = await run({ path: 'many' })
  expect(commandsIn(stdout)).toHaveLength(10)
  expect(stdout).toContain('A.app/19999')
  expect(summary).toContain('The log has 19900 more.')
})

test.each([
  [{ command: 'sign', package: 'dmg' }, ['sign has no use for `package`, and packs nothing more']],
  [{ command: 'sign', rehearse: false, 'dry-run': true }, []],
  [{ command: 'verify', rehearse: true }, []],
])('%j gets the warnings %j', async (inputs, warnings) => {
  const { stdout } = await runAction({ ...inputs, path: 'nowhere' })
  expect([...stdout.matchAll(/^::warning.*::The command (.*)/gm)].map(([, text]) => text)).toEqual(
    warnings,
  )
})

test('a rehearsal is labelled in the log, an annotation, the summary and the result', async () => {
  const { stdout, summary, outputs } = await run({ path: 'echo', rehearse: true })
  expect(stdout).toMatch(/^Rehearsal.*not for distribution.*^::warning.*not for distribution/ms)
  expect(summary).toContain('not for distribution')
  expect(JSON.parse(outputs.result).rehearsal).toBe(true)
})

test.each([
  [{ INPUT_COMMAND: ' notary  status ', INPUT_SUBMISSION: 'id' }],
  [{ INPUT_COMMAND: 'notary status', INPUT_PATH: 'id\n' }],
  [{ INPUT_COMMAND: 'notary status id' }],
])('takes a submission id from %j', (env) => {
  expect(readInputs(env, () => {})).toMatchObject({
    verb: { command: 'notary status' },
    operands: ['id'],
  })
})

test('names the input that is missing or misused', () => {
  expect(() => readInputs({ INPUT_PATH: '' }, () => {})).toThrow('release needs the path input')
  expect(() => readInputs({ INPUT_COMMAND: 'sign --ad-hoc' }, () => {})).toThrow('more than "sign"')
})
