import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readYaml } from '../../src/options/config.js'
import { objectionTo, parsePolicy, rulesFor } from '../../src/remote/policy.js'
import { jobClaims } from '../support/oidc-issuer.mjs'
import { saved } from '../support/remote.js'

const read = async (content) => parsePolicy(await readYaml(saved('policy.yml', content)))
const yaml = `# Releases only.
version: 1
allow:
  - repositoryId: 4242
    ref: refs/tags/v*
    event: [push]
    identifiers: ['*']
    packages: true
`

test('a policy is the same however it is saved', async () => {
  const policy = await read(yaml)
  expect(policy.issuer).toBe('https://token.actions.githubusercontent.com')
  expect(rulesFor(policy, jobClaims)).toMatchObject([{ repositoryId: '4242', packages: true }])
  const json = {
    version: 1,
    allow: [
      {
        repositoryId: 4242,
        ref: ['refs/tags/v*'],
        event: 'push',
        identifiers: '*',
        packages: true,
      },
    ],
  }
  const forms = [
    `\ufeff${yaml.replaceAll('\n', '\r\n')}`,
    yaml.replaceAll('\n', '\r'),
    yaml.replace('true', 'True'),
    Buffer.from(`\ufeff${yaml}`, 'utf16le'),
    JSON.stringify(json),
    JSON.stringify(json, undefined, '\t'),
  ]
  for (const form of forms) expect(await read(form)).toEqual(policy)
})

test.each([
  '',
  '# nothing yet\n',
  '{}',
  'version: 1\n',
  'version: 1\nallow:\n',
  'version: 1\nallow: []',
])('the policy %j admits nobody', async (text) => {
  expect(rulesFor(await read(text), jobClaims)).toMatch(/^No rule admits/)
})

test.each([
  [yaml.replace('version: 1\n', ''), 'version is missing'],
  [`${yaml.replace('version: 1', 'version: 2')}deny: []`, 'version must be 1'],
  [`${yaml}isuer: x`, 'isuer is not a key'],
  [yaml.replace('event', 'events'), 'allow[0].events is not a key'],
  [yaml.replace('    ref: refs/tags/v*\n', ''), 'allow[0].ref is missing'],
  [yaml.replace('repositoryId: 4242', 'environment: x'), 'needs repository or repositoryId'],
  [yaml.replace('repositoryId: 4242', 'repository: acme/*'), 'with no *'],
  [yaml.replace('refs/tags/', ''), 'must start with refs/'],
  [yaml.replace('[push]', "'*'"), 'name of an event'],
  [yaml.replace('true', 'maybe'), 'true or false'],
  [`${yaml}    environment:\n`, 'allow[0].environment[0] must be text'],
  [`${yaml}    ref: '*'\n`, 'given twice'],
  [yaml.replace("['*']", '*'), 'Line 7'],
  [`${yaml}jwks: http://issuer.example/keys`, 'jwks must be an https URL'],
  [`${yaml}audience: sign.example`, 'audience must be an https URL'],
  [`${yaml}requestsPerMinute: 0`, '1 or more'],
  ['words', 'The policy must map keys to values'],
])('a mistake is named: %#', async (text, message) => {
  await expect(read(text)).rejects.toMatchObject({
    code: 'bad-config',
    message: expect.stringContaining(message),
  })
})

test('a pattern covers the whole value, and only * is special', () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 })
  fc.assert(
    fc.property(word('ab.**'), word('ab.'), (pattern, identifier) => {
      const expression = new RegExp(`^${pattern.replaceAll('.', '\\.').replaceAll('*', '.*')}$`)
      const objection = objectionTo({ kind: 'code', identifier, entitlements: {} }, [
        { identifiers: [pattern] },
      ])
      expect(objection === undefined).toBe(expression.test(identifier))
    }),
    { seed: 4, numRuns: 3000 },
  )
})

test('the policy in the docs admits the job that it describes', async () => {
  const page = readFileSync(new URL('../../docs/remote-signing.md', import.meta.url), 'utf8')
  const [, text] = /```yaml\n(version: 1\n.*?)```/s.exec(page)
  expect(rulesFor(await read(text), jobClaims)).toHaveLength(1)
})
