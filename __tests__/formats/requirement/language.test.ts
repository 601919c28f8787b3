import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDictionary } from '../../../src/formats/plist/plist.js'
import {
  decodeRequirement,
  decodeRequirementSet,
  encodeRequirement,
  encodeRequirementSet,
} from '../../../src/formats/requirement/binary.js'
import {
  compileRequirement,
  parseRequirementSet,
} from '../../../src/formats/requirement/compile.js'
import { printRequirement, printRequirementSet } from '../../../src/formats/requirement/print.js'
import { acceptance, sample } from '../../support/outside.js'
import { refusal, survivesDamage } from '../damage.js'
import { filesUnder } from '../signed-parts.js'

const hash = `H"${'ab'.repeat(20)}"`
const reprint = (text) => printRequirement(compileRequirement(text))
const setOf = (text, identifier = 'self') => parseRequirementSet(Buffer.from(text), identifier)

function blobOf(body, kind = 1) {
  const blob = Buffer.from(`fade0c00000000000000000${kind}${body.replaceAll(' ', '')}`, 'hex')
  blob.writeUInt32BE(blob.length, 4)
  return blob
}

test.for(['qviple-app', 'sparkle-fw'])('reprints the seals of %s', acceptance, (id, t) => {
  const texts = filesUnder(sample(t, id))
    .filter((path) => path.endsWith('_CodeSignature/CodeResources'))
    .flatMap((path) => [...parseDictionary(readFileSync(path)).get('files2').values()])
    .flatMap((entry) => entry.get?.('requirement') ?? [])
  expect(texts).not.toHaveLength(0)
  expect(texts.map(reprint)).toEqual(texts)
})

test.for([
  ['true or false;;', 'always or never'],
  ['identifier == com.example.1', 'identifier "com.example.1"'],
  ['identifier "node" # note\r\n// note\n', 'identifier node'],
  ['identifier "leaf"', 'identifier "leaf"'],
  ['anchor generic apple', 'anchor apple generic'],
  ['cert trusted or cert -2 trusted', 'anchor trusted or certificate -2trusted'],
  [`anchor H"${'AB'.repeat(20)}"`, `certificate root = ${hash}`],
  ['anchor[extension.1.2.840] exists', 'certificate root[field.1.2.840] /* exists */'],
  ['cert 0[subject.OU] = "7FRXF46ZSN"', 'certificate leaf[subject.OU] = "7FRXF46ZSN"'],
  ['cert leaf[subject.CN] = "é"', 'certificate leaf[subject.CN] = 0xc3a9'],
  [
    'info[a] = *b* and info[a] = *b and info[a] = b*',
    'info[a] ~ b and info[a] = *b and info[a] = b*',
  ],
  ['entitlement["a-b"] absent and platform 1', 'entitlement["a-b"] absent  and platform = 1'],
  ['!(legacy and (notarized or (x)))', '! (legacy and (notarized or (x)))'],
  ['((legacy and (always and never)) or legacy)', 'legacy and always and never or legacy'],
])('compiles %j and prints it as Apple does', ([text, printed]) => {
  expect(reprint(text)).toBe(printed)
})

test.for([
  'identifier "Café"',
  'info[a] = ""',
  'info[a] = 0x615c62',
  'info["a..b"] /* exists */',
  'certificate leaf trusted',
  'certificate leaf[timestamp.1.2.3] < timestamp "20190408000000Z"',
])('prints %s, where Apple prints text that it cannot compile', (text) => {
  expect(reprint(text)).toBe(text)
})

test.for([
  ['always and never and legacy', '00000006 00000006 00000001 00000000 00000017'],
  ['always or ! never and notarized', '00000007 00000001 00000006 00000009 00000000 00000015'],
  ['info[a] <= b', '0000000a 00000001 61000000 00000007 00000001 62000000'],
  ['cert root[policy.2.999] absent', '00000011 ffffffff 00000002 88370000 0000000e'],
  [
    'cert 1[timestamp.1.2] >= timestamp "20010101000100Z"',
    '00000016 00000001 00000001 2a000000 0000000d 000000000000003c',
  ],
])('encodes %s', ([text, body]) => {
  expect(encodeRequirement(compileRequirement(text))).toEqual(blobOf(body))
})

test('round-trips any expression through bytes and through text', () => {
  const oneOf = fc.constantFrom
  const data = fc
    .oneof(
      fc.uint8Array(),
      fc.string({ unit: 'binary' }),
      fc.string({ unit: oneOf(...'aH0x."\\*/ \n$é') }),
      oneOf('and', 'generic', 'timestamp', '$self.identifier', '\ufeff'),
    )
    .map((value) => Buffer.from(value))
  const digest = fc.uint8Array({ minLength: 20, maxLength: 20 }).map(Buffer.from)
  const slot = fc.oneof(oneOf(0, -1), fc.integer())
  const comparisons = ['=', '<', '>', '<=', '>=']
  const match = fc.oneof(
    fc.record({ test: oneOf('exists', 'absent') }),
    fc.record({ test: oneOf(...comparisons, 'contains', 'prefix', 'suffix'), value: data }),
    fc.record({ test: oneOf(...comparisons), date: fc.integer().map((s) => new Date(s * 1000)) }),
  )
  const oid = fc.array(fc.nat(), { minLength: 1 }).map((arcs) => `2.${arcs.join('.')}`)
  const key = data.map((name) => Buffer.concat([Buffer.from('subject.'), name]))
  const condition = fc.oneof(
    fc.record({ op: oneOf('never', 'anchor apple', 'anchor apple generic', 'anchor trusted') }),
    fc.record({ op: oneOf('identifier', 'named anchor', 'named code'), name: data }),
    fc.record({ op: oneOf('cdhash'), hash: digest }),
    fc.record({ op: oneOf('platform'), platform: fc.integer() }),
    fc.record({ op: oneOf('info', 'entitlement'), key: data, match }),
    fc.record({ op: oneOf('certificate'), slot, hash: digest }),
    fc.record({ op: oneOf('trusted'), slot }),
    fc.record({ op: oneOf('subject'), slot, key, match }),
    fc.record({ op: oneOf('field', 'policy', 'timestamp'), slot, oid, match }),
  )
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      condition,
      fc.record({ op: oneOf('not'), operand: tie('expression') }),
      fc.record({ op: oneOf('and', 'or'), left: tie('expression'), right: tie('expression') }),
    ),
  }))
  const options = { seed: 1, numRuns: 1500 }
  fc.assert(
    fc.property(expression, (tree) => {
      expect(decodeRequirement(encodeRequirement(tree))).toEqual(tree)
      expect(reprint(printRequirement(tree))).toBe(printRequirement(tree))
    }),
    options,
  )
  fc.assert(
    fc.property(condition, (one) => {
      expect(compileRequirement(printRequirement(one))).toEqual(one)
    }),
    options,
  )
})

test.for([
  ['', /Line 1, column 1 .*expected a condition, but found the end/],
  ['identifier a and\r\n  ancor apple', /Line 2, column 3 .*found "ancor"/],
  ['identifier com.my-app', /column 18 .*found "-"/],
  ['identifier “a”', /column 12 .*unexpected character "“"/],
  ['identifier "a', /column 12 .*never ends/],
  ['cdhash H"abcd"', /column 8 .*40 hex digits/],
  ['info[a] = 0xabc', /column 11 .*odd number/],
  ['cert leaf[issuer.CN] = a', /column 11 .*expected subject/],
  ['cert leaf[field.1.40]', /column 11 .*OID/],
  ['cert 4294967296 trusted', /column 6 .*too large/],
  ['info[a] < timestamp "20190231000000Z"', /column 21 .*YYYYMMDD/],
  ['(always', /column 8 .*expected "\)"/],
  ['anchor "/a.cer"', /column 8 .*name of a file/],
  ['host => always host => never', /column 16 .*already a host/],
  ['designed => always', /column 1 .*a type such as/],
])('points at the fault in %j', ([text, message]) => {
  expect(refusal(() => setOf(text))).toMatchObject({
    code: 'bad-requirement',
    message: expect.stringMatching(message),
  })
})

test('hashes a certificate that is named by its path', () => {
  const expression = compileRequirement('anchor = /certs/ca.cer', (path) =>
    Buffer.from(path === '/certs/ca.cer' ? 'abc' : ''),
  )
  expect(printRequirement(expression)).toBe(
    'certificate root = H"a9993e364706816aba3e25717850c26c9cd0d89d"',
  )
})

test('reads a set as text or compiled, and a single requirement as the designated one', () => {
  const set = setOf('\ufeffdesignated => anchor apple;\r\n1 => always')
  expect(printRequirementSet(set)).toBe('host => always\ndesignated => anchor apple\n')
  expect(setOf(encodeRequirementSet(set))).toEqual(set)
  const single = new Map([['designated', blobOf('00000003')]])
  expect(setOf('anchor apple')).toEqual(single)
  expect(setOf(blobOf('00000003'))).toEqual(single)
  expect(encodeRequirementSet(new Map()).toString('hex')).toBe('fade0c010000000c00000000')
})

test.for(['"$self.identifier.x"', '$self.identifier.x'])('keeps %s as text', (operand) => {
  const identifier = 'a" or always /* $& \\" $self.identifier'
  const blob = setOf(`designated => identifier ${operand}`, identifier).get('designated')
  expect(decodeRequirement(blob)).toEqual({
    op: 'identifier',
    name: Buffer.from(`${identifier}.x`),
  })
})

test('reads old and future forms', () => {
  const old = blobOf('00000005 00000001 61000000 00000001 62000000')
  expect(printRequirement(decodeRequirement(old))).toBe('info[a] = b')
  const future = blobOf('00000007 80000063 00000002 aabb 40000064 00000000 00000001')
  expect(printRequirement(decodeRequirement(future))).toBe(
    'false /* opcode 99 */ or  /* opcode 100 */ always',
  )
  for (const blob of [future, blobOf('00000001 70000000', 2)]) {
    expect(encodeRequirement(decodeRequirement(blob))).toEqual(blob)
  }
  for (const blob of [blobOf('00000063'), blobOf('00000001', 3)]) {
    expect(refusal(() => decodeRequirement(blob)).message).toMatch(/is unknown/)
  }
})

test.for([
  ['parentheses', '('.repeat(50_000)],
  ['negations', '!'.repeat(50_000)],
  ['a chain', `${'true or '.repeat(20_000)}true`],
  ['compiled negations', blobOf('00000009'.repeat(50_000))],
])('refuses deep nesting by %s', ([, input]) => {
  expect(refusal(() => setOf(input)).code).toBe('limit-exceeded')
})

test('takes nesting up to the limit', () => {
  const text = `${'! '.repeat(999)}always`
  expect(reprint(text)).toBe(text)
  expect(reprint(`${'('.repeat(999)}always${')'.repeat(999)}`)).toBe('always')
})

test('raises only our error on damage', () => {
  const text = `host => cdhash ${hash} designated => !(identifier "a" or cert 1[field.1.2.840])
    and cert leaf[subject.CN] = b* and info[c] < timestamp "20190408000000Z"`
  const codes = ['bad-requirement', 'limit-exceeded']
  const compiled = encodeRequirementSet(setOf(text))
  survivesDamage(Buffer.from(text), codes, setOf)
  survivesDamage(compiled, codes, setOf)
  survivesDamage(compiled, [...codes, 'damaged'], (copy) =>
    printRequirementSet(decodeRequirementSet(copy)),
  )
})
