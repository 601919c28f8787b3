import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { plistFromJson } from '../../../src/formats/plist/value.js'
import {
  decodeRequirement,
  decodeRequirementSet,
  encodeRequirement,
  encodeRequirementSet,
} from '../../../src/formats/requirement/binary.js'
import { compileRequirement } from '../../../src/formats/requirement/compile.js'
import { evaluateRequirement } from '../../../src/formats/requirement/evaluate.js'
import {
  cdhashRequirement,
  defaultDesignatedRequirement,
} from '../../../src/formats/requirement/expression.js'
import { printRequirement } from '../../../src/formats/requirement/print.js'
import { acceptance, sample } from '../../support/outside.js'
import { filesUnder, signaturesIn, subjectOf } from '../signed-parts.js'

const certificate = (name, subject = {}, extensions = []) => ({
  der: Buffer.from(name),
  subject,
  extensions: new Set(extensions),
  policies: new Set(['1.2.9']),
})
const sha1 = (name) => `H"${createHash('sha1').update(name).digest('hex')}"`
const signedWithCertificates = (folder) =>
  filesUnder(folder)
    .flatMap(signaturesIn)
    .filter((blobs) => blobs.get(0x10000)?.length > 8)

test.for(['node-arm64', 'node-x64', 'bun-arm64', 'qviple-app'])(
  'makes the requirements that codesign wrote in %s',
  acceptance,
  (id, t) => {
    const signatures = signedWithCertificates(sample(t, id))
    expect(signatures).not.toHaveLength(0)
    for (const blobs of signatures) {
      const { identifier, chain } = subjectOf(blobs)
      const blob = encodeRequirement(defaultDesignatedRequirement(identifier, chain, true))
      expect(encodeRequirementSet(new Map([['designated', blob]]))).toEqual(blobs.get(2))
    }
  },
)

test.for(['node-arm64', 'osxfuse'])(
  'finds that only %s meets its own requirement',
  acceptance,
  (id, t) => {
    const signatures = signedWithCertificates(sample(t, id))
    expect(signatures).not.toHaveLength(0)
    for (const blobs of signatures) {
      const own = subjectOf(blobs)
      const stored = decodeRequirement(decodeRequirementSet(blobs.get(2)).get('designated'))
      for (const expression of [stored, compileRequirement(printRequirement(stored))]) {
        expect(evaluateRequirement(expression, own)).toBe(true)
        for (const change of [{ identifier: 'x' }, { appleAnchored: false }, { chain: [] }]) {
          expect(evaluateRequirement(expression, { ...own, ...change })).toBe(false)
        }
      }
    }
  },
)

test('reads the date in an extension of a Developer ID certificate', acceptance, (t) => {
  const own = subjectOf(signedWithCertificates(sample(t, 'node-arm64'))[0])
  const field = 'cert leaf[timestamp.1.2.840.113635.100.6.1.33]'
  const verdict = (match) => evaluateRequirement(compileRequirement(`${field} ${match}`), own)
  expect(verdict('> timestamp "20120101000000Z"')).toBe(true)
  expect(verdict('< timestamp "20120101000000Z"')).toBe(false)
  expect(verdict('absent')).toBe(false)
})

const subject = {
  identifier: 'app',
  cdhash: Buffer.alloc(32, 0xab),
  chain: [
    certificate('leaf', { CN: 'Me' }, ['1.2.3', '1.2.840.113635.100.6.22']),
    certificate('ca', { CN: 'Other', O: 'Apple Inc.' }),
    certificate('root'),
  ],
  appleAnchored: true,
  info: plistFromJson({ version: '1.10', list: ['a', 'b'], count: 1 }),
  entitlements: plistFromJson({ on: true, off: false }),
}

test.for([
  [`cdhash H"${'ab'.repeat(20)}"`, true],
  [`cdhash H"${'ac'.repeat(20)}"`, false],
  [`anchor ${sha1('root')} and cert -2 = ${sha1('ca')}`, true],
  [`cert leaf = ${sha1('root')}`, false],
  ['anchor apple', false],
  ['platform = 0 and ! platform = 1', true],
  ['cert leaf[subject.CN] = Me and cert leaf[field.1.2.3] and cert 1[policy.1.2.9]', true],
  ['cert leaf[subject.CN] = me or cert 1[field.1.2.3] or cert leaf[policy.1.2.3]', false],
  ['cert leaf[subject.O] absent or cert 3[field.1.2.3] absent or cert -4 trusted', false],
  ['cert leaf[subject.constructor]', false],
  ['cert 1[field.1.2.3] absent and cert 3[timestamp.1.2.3] absent', true],
  ['info[version] > "1.9" and info[version] < "2" and info[version] <= "1.10"', true],
  ['info[version] >= "1.11" or info[version] < "1.10" or info[version] > "1.10"', false],
  ['info[version] = "1."* and info[version] = *"10" and info[version] ~ ".1"', true],
  ['info[version] = "10"* or info[version] = *"1." or info[version] ~ ""', false],
  ['info[list] = b and info[none] absent', true],
  ['info[count] = "1" or info[none] or info[list] absent', false],
  ['entitlement[on] and ! entitlement[off] and ! entitlement[off] absent', true],
  ['notarized', undefined],
  ['! anchor trusted', undefined],
  ['legacy and always', undefined],
  ['never or cert root trusted', undefined],
  ['(named) and never', false],
  ['anchor apple named or always', true],
])('judges %s as %s', ([text, verdict]) => {
  expect(evaluateRequirement(compileRequirement(text), subject)).toBe(verdict)
})

test("knows Apple's own code by its authority and marker", () => {
  const name = { CN: 'Apple Code Signing Certification Authority', O: 'Apple Inc.' }
  const chain = subject.chain.with(1, certificate('ca', name))
  const verdict = (change) => evaluateRequirement({ op: 'anchor apple' }, { ...subject, ...change })
  expect(verdict({ chain })).toBe(true)
  expect(verdict({ chain, appleAnchored: false })).toBe(false)
  expect(verdict({ chain: chain.with(0, certificate('leaf')) })).toBe(false)
})

test.for([
  [['A'], `certificate root = ${sha1('0')}`],
  [[undefined], `certificate leaf = ${sha1('0')}`],
  [['A', 'B', 'A'], `certificate leaf = ${sha1('0')}`],
  [['A', 'A', 'B'], `certificate 1 = ${sha1('1')}`],
  [['A', 'A', 'A'], `certificate root = ${sha1('2')}`],
])('pins a chain of the organizations %j', ([organizations, text]) => {
  const chain = organizations.map((O, index) => certificate(String(index), { O }))
  expect(printRequirement(defaultDesignatedRequirement('a', chain, false))).toBe(
    `identifier a and ${text}`,
  )
})

test('names a development certificate by its common name, and any other as Apple', () => {
  const marker = '1.2.840.113635.100.6.2.1'
  const text = (chain) => printRequirement(defaultDesignatedRequirement('a', chain, true))
  expect(text(subject.chain.with(1, certificate('ca', {}, [marker])))).toBe(
    `identifier a and anchor apple generic and certificate leaf[subject.CN] = Me and certificate 1[field.${marker}] /* exists */`,
  )
  expect(text(subject.chain)).toBe('identifier a and anchor apple')
})

test('joins the cdhashes of ad hoc code in the order given', () => {
  expect(printRequirement(cdhashRequirement([Buffer.alloc(32, 2), Buffer.alloc(20, 1)]))).toBe(
    `cdhash H"${'02'.repeat(20)}" or cdhash H"${'01'.repeat(20)}"`,
  )
})
