import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../../src/core/error.js'
import { codesignOptions, readLine } from '../../../src/frontends/codesign/options.js'
import { demoTool, fileWith, snapshot } from '../../support/builds.js'
import { codesign } from '../../support/codesign.js'
import { firstIsQuick } from '../../support/sweeps.js'

const read = (text) => readLine(text.split(' '))

test.for([
  ['-fs - a', 'sign', 0, ['a']],
  ['a -s- b --force', 'sign', 0, ['a', 'b']],
  ['--verify --verbose --sign X a', 'sign', 1, ['a']],
  ['-v a', 'verify', 0, ['a']],
  ['-vvv a', 'verify', 2, ['a']],
  ['--verify -v a', 'verify', 1, ['a']],
  ['-dvvv a', 'display', 3, ['a']],
  ['-dv --verbose=4 a', 'display', 4, ['a']],
  ['--remove --all-arch a', 'remove', 0, ['a']],
  ['-s - --timestamp none', 'sign', 0, ['none']],
  ['-d -r- -- -v -', 'display', 0, ['-v', '-']],
  ['-d --resource-rules - a', 'display', 0, ['a']],
])('reads %s', ([text, operation, verbosity, operands]) => {
  expect(read(text)).toMatchObject({ operation, verbosity, operands })
})

test('takes a value from the same word or the next, and the last of several', () => {
  const line = read('-vR=anchor -i a --ident b --prefix=c=d --timestamp=none --deep -o -v x')
  const names = ['test-requirement', 'identifier', 'prefix', 'timestamp', 'options']
  expect(names.map(line.value)).toEqual(['=anchor', 'b', 'c=d', 'none', '-v'])
  expect([line.has('deep'), line.has('deep-verify')]).toEqual([true, false])
})

test.for([
  [['--ver', 'a'], "option `--ver' is ambiguous"],
  [['--nope', 'a'], "unrecognized option `--nope'"],
  [['-z'], 'invalid option -- z'],
  [['a', '-s'], 'option requires an argument -- s'],
  [['--force=yes'], "option `--force' doesn't allow an argument"],
  [['-s', '-'], 'Usage: codesign'],
  [['a'], 'Usage: codesign'],
])('exits 2 for %j', async ([args, words]) => {
  expect(await codesign(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  })
})

firstIsQuick([
  ['-s-', '--detached-database'],
  ['-s-', '--resource-rules=a'],
  ['-v', '--check-revocation'],
  ['-v', '--hosting'],
])('%s refuses %s by name', async ([operation, option]) => {
  const tool = demoTool()
  const before = snapshot(tool)
  const { status, stderr } = await codesign(operation, option, tool)
  expect([status, snapshot(tool)]).toEqual([1, before])
  expect(stderr).toContain(`${option.split('=')[0]} is not supported`)
})

test.for([
  ['-s-', '-D'],
  ['-fs-', '--file-list'],
  ['-d', '-r'],
  ['-d', '--file-list'],
  ['-d', '--entitlements'],
])('%s %s writes over no code', async ([operation, option]) => {
  const [tool, other] = [demoTool(), demoTool()]
  const before = snapshot(other)
  const { status, stderr } = await codesign(operation, option, other, tool)
  expect([status, snapshot(other)]).toEqual([1, before])
  expect(stderr).toContain('would be written over code')
})

test('a detached signature never replaces the file that it is for', async () => {
  const script = fileWith('run.sh', 'true')
  expect((await codesign('-s-', '-D', script, script)).status).toBe(1)
  expect(readFileSync(script, 'utf8')).toBe('true')
})

test('a dry run that the line does not ask for is told', async () => {
  const [tool, env] = [demoTool(), { MACHSEAL_DRY_RUN: 'true' }]
  expect((await codesign('-s-', tool, { env })).stderr).toContain('nothing is changed')
  expect((await codesign('-d', tool, { env })).stderr).not.toContain('nothing is changed')
})

test('any line is read, or refused with our error', () => {
  const word = fc.oneof(
    fc.string(),
    fc.string().map((text) => `-${text}`),
    fc.constantFrom(...Object.keys(codesignOptions), 'constructor', '').map((name) => `--${name}`),
  )
  const property = fc.property(fc.array(word), (args) => {
    try {
      expect(readLine(args).operands.length).toBeLessThanOrEqual(args.length)
    } catch (error) {
      expect(error).toBeInstanceOf(MachsealError)
    }
  })
  fc.assert(property, { seed: 1 })
})

test('the manual names every option', () => {
  const page = readFileSync(new URL('../../../docs/codesign.md', import.meta.url), 'utf8')
  const named = new Set(page.match(/(?<=--)[a-z][a-z-]*/g))
  expect(Object.keys(codesignOptions).filter((name) => !named.has(name))).toEqual([])
})
