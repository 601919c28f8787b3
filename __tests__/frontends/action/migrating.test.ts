import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { kebabName } from '../../../src/core/phrase.js'
import { readInputs } from '../../../src/frontends/action/inputs.js'
import { counterparts } from '../../../src/frontends/action/rcodesign-inputs.js'
import { tools } from '../../../src/options/tool-variables.js'
import { demoTool, snapshot } from '../../support/builds.js'
import { runAction } from '../../support/run.js'
import { annotationsIn, masksIn, shownBy } from '../../support/workflow.js'

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8')
const page = read('docs/migrating.md')
const ourInputs = Object.keys(parse(read('action.yml')).inputs)
const [variableTable, inputTable] = page.match(/(^\|.*\n)+/gm).map((table) =>
  table
    .trim()
    .split('\n')
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    ),
)

test('the page has the variables that are read, and no others', () => {
  const [[, ...names], , ...rows] = variableTable
  expect(names).toEqual(Object.keys(tools))
  for (const [column, name] of names.entries()) {
    const listed = rows.map((row) => [row[0], row[column + 1]]).filter(([, variable]) => variable)
    const taken = Object.entries(tools[name].variables)
    expect(listed).toEqual(taken.map(([option, variable]) => [kebabName(option), variable]))
  }
  expect(ourInputs).toEqual(expect.arrayContaining(rows.map(([input]) => input)))
})

test('the page has each input of the other action, with the name that the action gives', () => {
  const rows = inputTable.slice(2)
  expect(rows.map(([theirs]) => theirs)).toEqual(Object.keys(counterparts))
  for (const [theirs, ours] of rows) {
    const env = { INPUT_PATH: 'a', [`INPUT_${theirs.toUpperCase()}`]: 'x' }
    const line = ours === 'none' ? `^\`${theirs}\`: (?!use)` : `^\`${theirs}\`: use \`${ours}\`\\.`
    const hint = expect.stringMatching(new RegExp(line))
    expect(() => readInputs(env, () => {})).toThrow(expect.objectContaining({ hint }))
    expect([...ourInputs, 'none']).toContain(ours)
  }
})

test('the steps on the page have only inputs of ours, and profile is the one shared name', () => {
  const steps = [...page.matchAll(/```yaml\n(.*?)```/gs)].flatMap(([, text]) => parse(text))
  expect(steps).toHaveLength(2)
  expect(ourInputs).toEqual(expect.arrayContaining(steps.flatMap((step) => Object.keys(step.with))))
  expect(ourInputs.filter((name) => name in counterparts)).toEqual(['profile'])
})

test('a step that was only renamed gets one message, with its secrets masked', async () => {
  const secrets = ['pass word', 'shared-1', 'QUJD'.repeat(20), 'in-args', 'next-line']
  const run = await runAction({
    input_path: 'dist/tool',
    p12_password: secrets[0],
    remote_sign_shared_secret: secrets[1],
    p12_file: secrets[2],
    sign_args: `--for-notarization\n--p12-password=${secrets[3]}\n--smartcard-pin\n${secrets[4]}`,
    app_store_connect_api_key: '2X9R4HXF34',
    pem_file: '',
  })
  expect(run.status).toBe(2)
  expect(annotationsIn(run)).toEqual([
    expect.stringMatching(/indygreg.*`input_path`: use `path`.*`pem_file`: use `certificate`/s),
  ])
  expect(masksIn(run).sort()).toEqual(secrets.toSorted())
  for (const secret of secrets) expect(shownBy(run)).not.toContain(secret)
})

test('a leftover output_path does not let the input be signed in place', async () => {
  const path = demoTool()
  const before = snapshot(path)
  const run = await runAction({ command: 'sign', path, 'ad-hoc': true, output_path: 'signed' })
  expect([run.status, snapshot(path)]).toEqual([2, before])
})

test.each([
  { INPUT_PROFILE: 'app.provisionprofile' },
  { INPUT_PROFILE: 'LICENSE' },
  { INPUT_PROFILE: '' },
  { INPUT_PROFILE: 'release', INPUT_COMMAND: 'verify' },
])('%j is our own profile, or unused', (env) => {
  expect(readInputs({ INPUT_PATH: 'a', ...env }, () => {}).operands).toEqual(['a'])
})
