// @module-tag acceptance
import { verify, X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../../src/core/error.js'
import { bytesSource, patchSource } from '../../../src/core/source.js'
import { looksLikeXar } from '../../../src/formats/magic.js'
import {
  checkXarHeap,
  prepareXarSignature,
  readXarSignature,
  stapleXar,
} from '../../../src/formats/xar/signature.js'
import { fileSource } from '../../../src/system/files.js'
import {
  bytesOf,
  diskListing,
  dwtPackage,
  expandWithBsdtar,
  heapStartOf,
  run,
  saved,
  sha1,
  signal,
  tocOf,
  withToc,
  xarOf,
} from '../../support/packages.js'

const room = { certificates: [Buffer.from('leaf'), Buffer.from('ca')], rsaBytes: 8, cmsBytes: 16 }
const fields = { rsa: Buffer.alloc(8, 1), cms: Buffer.alloc(10, 2) }
const ticket = Buffer.from('s8ch ticket')
const patched = (bytes, patchesOf) =>
  bytesOf(patchSource(bytesSource(bytes), patchesOf(bytesSource(bytes))))
const signed = (bytes) =>
  patched(bytes, (source) => prepareXarSignature(source, room).patches(fields))
const unsigned = (bytes) =>
  patched(bytes, (source) => prepareXarSignature(source, undefined).patches())
const stapled = (bytes, value = ticket) => patched(bytes, (source) => stapleXar(source, value))
const problems = (bytes) => checkXarHeap(bytesSource(bytes), signal)
const small = (t, options = 'compression=gzip') =>
  xarOf(t, { a: 'first', 'd/b': 'second' }, options)

describe("Apple's package", () => {
  test('has an RSA signature over its table, a ticket, and a heap with no problems', async (t) => {
    const source = fileSource(dwtPackage(t))
    const { compressedToc, checksum, rsa, cms, ticket } = readXarSignature(source)
    expect(checksum).toEqual({ hash: 'sha1', stored: sha1(compressedToc) })
    const { publicKey } = new X509Certificate(rsa.certificates[0])
    expect(verify('sha1', compressedToc, publicKey, rsa.value)).toBe(true)
    expect([rsa.certificates.length, cms.length, `${ticket.subarray(0, 4)}`]).toEqual([
      3,
      9216,
      's8ch',
    ])
    expect(await checkXarHeap(source, signal)).toEqual([])
  })

  test("comes back with Apple's table and heap when unsigned, signed and stapled again", (t) => {
    const original = readFileSync(dwtPackage(t))
    const { rsa, cms, ticket } = readXarSignature(bytesSource(original))
    const bare = unsigned(original)
    expect(readXarSignature(bytesSource(bare))).toMatchObject({
      rsa: undefined,
      cms: undefined,
      ticket: undefined,
    })
    const same = { certificates: rsa.certificates, rsaBytes: 256, cmsBytes: 9216 }
    const resigned = patched(bare, (source) =>
      prepareXarSignature(source, same).patches({ rsa: rsa.value, cms }),
    )
    const again = stapled(resigned, ticket)
    // Apple's base64 lines end in CRLF, which XML reads as LF.
    expect(tocOf(again)).toBe(tocOf(original).replaceAll('\r', ''))
    const rest = (bytes) => bytes.subarray(heapStartOf(bytes) + 20)
    expect(rest(again).equals(rest(original))).toBe(true)
  })
})

test.for(['sha1', 'md5', 'none'])(
  'signing a XAR with a %s table keeps its files',
  async (style, t) => {
    const original = small(t, `toc-checksum=${style}`)
    const result = stapled(signed(original))
    expect(looksLikeXar(result)).toBe(true)
    expect(readXarSignature(bytesSource(result))).toMatchObject({
      checksum: { hash: 'sha1' },
      rsa: { certificates: room.certificates, value: fields.rsa },
      cms: Buffer.concat([fields.cms], 16),
      ticket,
    })
    expect(await problems(result)).toEqual([])
    const files = (bytes) => diskListing(expandWithBsdtar(t, saved(bytesSource(bytes))))
    expect(files(result)).toEqual(files(original))
    expect(`${run(t, '7zz', ['t', saved(bytesSource(signed(original)))])}`).toContain(
      'Everything is Ok',
    )
  },
)

test('signing or stapling again replaces what was there', (t) => {
  const once = signed(small(t))
  expect(signed(stapled(once))).toEqual(once)
  expect(stapled(stapled(once, Buffer.alloc(99)))).toEqual(stapled(once))
  expect(signed(stapled(once).subarray(0, -3))).toEqual(once)
})

test('drops the time of an old signature', (t) => {
  const time = '<signature-creation-time>86400.0</signature-creation-time>'
  const timed = withToc(unsigned(small(t)), (toc) => toc.replace('<toc>', `<toc>${time}`))
  expect(tocOf(timed)).toContain(time)
  expect(tocOf(signed(timed))).not.toContain('signature-creation-time')
})

test('moves attributes and shared ranges, and closes a gap that nothing covers', async (t) => {
  const base = unsigned(xarOf(t, { a: 'first', b: 'unused', c: 'third' }))
  const odd = withToc(base, (toc) => {
    const [first, second] = toc.match(/<data>.*?<\/data>/gs)
    return toc.replace(
      second,
      first.replaceAll('data>', 'ea>').replace('<ea>', '<ea><name>x</name>'),
    )
  })
  expect(await problems(odd)).toEqual(['6 bytes at 25 of the heap belong to no member'])
  const result = signed(odd)
  expect(await problems(result)).toEqual([])
  expect(`${result.subarray(heapStartOf(result) + 44)}`).toBe('firstthird')
})

test('no bit of a signed, stapled package changes unnoticed', async (t) => {
  const original = stapled(signed(small(t)))
  const facts = (bytes) => JSON.stringify(readXarSignature(bytesSource(bytes)))
  const expected = facts(original)
  for (let bit = 0; bit < 8 * original.length; bit++) {
    const changed = Buffer.from(original)
    changed[bit >> 3] ^= 1 << (bit & 7)
    const found = await problems(changed).catch((error) => [
      expect(error.code).toBe('limit-exceeded'),
    ])
    if (found.length === 0) expect(facts(changed), `bit ${bit}`).not.toBe(expected)
  }
})

test('names each problem of the heap', async (t) => {
  const good = unsigned(xarOf(t, { a: 'first' }))
  const bad = Buffer.concat([good.subarray(0, -1), Buffer.from('X')])
  expect(await problems(bad)).toEqual(['The member a does not match its checksum'])
  expect(await problems(good.subarray(0, -1))).toEqual([
    'The member a lies past the end of the file',
  ])
  expect(await problems(small(t, 'checksum=none'))).toContain('The member a has no checksum')
  expect(await problems(Buffer.concat([stapled(good), Buffer.of(0)]))).toEqual([
    '44 bytes that are not a stapled ticket follow the end of the package',
  ])
})

test('refuses to sign a damaged or short file', (t) => {
  const good = unsigned(small(t))
  for (const change of [signed, unsigned, stapled]) {
    expect(() => change(good.subarray(0, -1))).toThrow(expect.objectContaining({ code: 'damaged' }))
  }
  good[heapStartOf(good)] ^= 1
  expect(() => signed(good)).toThrow(/does not match its checksum/)
})

test('refuses a table of contents that claims a huge size', (t) => {
  const huge = small(t)
  huge.writeBigUInt64BE(1n << 40n, 16)
  expect(() => signed(huge)).toThrow(expect.objectContaining({ code: 'limit-exceeded' }))
})

test('a damaged table raises only our error', async (t) => {
  const good = signed(small(t))
  const check = async (at, length, text) => {
    const bytes = withToc(good, (toc) => toc.slice(0, at) + text + toc.slice(at + length))
    for (const use of [signed, stapled, problems, (file) => readXarSignature(bytesSource(file))]) {
      await (async () => use(bytes))().catch((error) => expect(error).toBeInstanceOf(MachsealError))
    }
  }
  const texts = fc.constantFrom(
    '',
    '9',
    '-',
    '<offset>1</offset>',
    '<file/>',
    '&',
    '<',
    '99999999999',
  )
  const edits = [fc.nat(tocOf(good).length), fc.nat(3), texts]
  await fc.assert(fc.asyncProperty(...edits, check), { seed: 1, numRuns: 300 })
})
