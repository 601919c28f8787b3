import { expect, test } from 'vitest'
import { amended, inFile, MachsealError } from '../../../src/core/error.js'
import { finding } from '../../../src/core/finding.js'
import { flag, passwordOption, phrase, quotedFlag, spell } from '../../../src/core/phrase.js'
import { Secrets } from '../../../src/core/secrets.js'
import { inputSpelling } from '../../../src/frontends/action/inputs.js'
import { publicError, publicResult } from '../../../src/frontends/common/invoke.js'

test.each([
  [flag('s3Url'), '--s3-url', '`s3-url`'],
  [flag('adHoc'), '--ad-hoc', '`ad-hoc: true`'],
  [flag('wait', false), '--no-wait', '`wait: false`'],
  [quotedFlag('flags', 'runtime'), '`--flags runtime`', '`flags: runtime`'],
  [passwordOption('keyPin'), 'MACHSEAL_KEY_PIN or --key-pin-file', '`key-pin`'],
])('the command and the action each have their name for %s', (text, asFlag, asInput) => {
  expect([String(text), spell(text, inputSpelling)]).toEqual([asFlag, asInput])
})

test('a file’s name and another program’s words are never taken for an option', () => {
  const theirs = 'unknown option --key'
  const thrown = new MachsealError('damaged', phrase`${theirs}, given as ${flag('key')}`, {
    path: '--quiet',
    hint: phrase`Check ${flag('key')}.`,
  })
  expect(publicError(amended(thrown, {}), new Secrets(), inputSpelling)).toMatchObject({
    message: 'unknown option --key, given as `key`',
    path: '--quiet',
    hint: 'Check `key`.',
  })
})

test('an option is the place of an error in a key that was given as text', async () => {
  const read = async () => Promise.reject(new MachsealError('damaged', 'Cut off'))
  const thrown = await inFile(flag('apiKey'), read).catch((error) => error)
  expect(thrown.path).toBe('--api-key')
  expect(publicError(thrown, new Secrets(), inputSpelling).path).toBe('`api-key`')
})

test('a finding is published as plain text with no secret, and keeps a hint that was replaced', () => {
  const secrets = new Secrets()
  secrets.add('a-very-long-secret')
  const found = finding('unsigned', 'a', phrase`a-very-long-secret in ${flag('key')}`, {
    hint: flag('shallow'),
  })
  const result = { findings: [{ ...found, hint: 'Other' }] }
  expect(publicResult(result, secrets, inputSpelling).findings).toEqual([
    { code: 'unsigned', severity: 'error', path: 'a', message: '*** in `key`', hint: 'Other' },
  ])
})
