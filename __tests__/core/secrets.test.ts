import { expect, test } from 'vitest'
import { Secrets } from '../../src/core/secrets.js'

function knowing(...values) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

test.each([
  ['a-long-secret.*', 'in/xa-long-secret.*y', 'in/x***y'],
  [
    'hunter2',
    'got hunter2. See hunter2.app in out/hunter2',
    'got ***. See hunter2.app in out/hunter2',
  ],
  ['test', 'A test of test/a with "test" and p=test', 'A test of test/a with "***" and p=***'],
  ['a', 'Name a file', 'Name a file'],
  ['', 'Name ""', 'Name ""'],
])('the secret %j in %j', (secret, text, redacted) => {
  expect(knowing(secret).redactText(text)).toBe(redacted)
})

test('hides each line of a key, however its lines are broken, but not its armour', () => {
  const lines = ['-----BEGIN PRIVATE KEY-----', 'QUJD'.repeat(16), 'REVG'.repeat(5)]
  for (const lineBreak of ['\n', '\r\n', '\\n']) {
    const redacted = knowing(lines.join(lineBreak)).redactText(lines.join(' '))
    expect(redacted).toBe('-----BEGIN PRIVATE KEY----- *** ***')
  }
})

test('hides the whole of a secret that holds another', () => {
  const secrets = knowing('first-secret', 'first-secret-and-more')
  expect(secrets.redactText('first-secret-and-more')).toBe('***')
})

test('a password that is also a name leaves keys, codes and paths as they are', () => {
  const result = {
    ok: true,
    outputs: ['test/a', 'MyProduct-2026/Demo.app'],
    findings: [{ code: 'unsigned', path: 'a', message: 'It has a flaw' }],
  }
  expect(knowing('a', 'ok', 'test', 'unsigned', 'MyProduct-2026').redactData(result)).toEqual(
    result,
  )
})

test('hides a key in any field, and a password in messages', () => {
  const key = 'QUJD'.repeat(16)
  const data = { outputs: [key], log: { issues: ['for hunter2'] } }
  expect(knowing(key, 'hunter2').redactData(data)).toEqual({
    outputs: ['***'],
    log: { issues: ['for ***'] },
  })
})
