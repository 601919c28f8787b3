import { linkSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { entryAt } from '../../src/core/tree.js'
import { encodeAppleDouble } from '../../src/formats/apple-double.js'
import { encodePax, numberAt, parsePax, withHeaderFields } from '../../src/formats/tar.js'
import { UnpackBudget } from '../../src/kinds/container.js'
import { openTar } from '../../src/kinds/tar/archive.js'
import { openGzip } from '../../src/kinds/tar/gzip.js'
import { packedBytes, unpacked } from '../support/archives.js'
import { fileWith, link, snapshot } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { bytesOf, file, outline, run, treeOf } from '../support/zip.js'

const context = testContext()
const open = (bytes) => openTar(bytesSource(bytes), context, { budget: new UnpackBudget() })
const rewritten = async (container, changes) =>
  bytesOf(await container.rewrite(treeOf(changes, container.tree), context))

const deep = `top/${'d'.repeat(90)}/${'é'.repeat(30)}`
const files = {
  'top/first': 'one',
  'top/second': (path) => linkSync(path.replace(/second$/, 'first'), path),
  [`${deep}/long`]: 'two',
  'top/link': link('first'),
}

/** Each member as Python sees it, with the bytes of all its headers and its data. */
function pythonMembers(t, bytes) {
  const script = `
import json, sys, tarfile
print(json.dumps([dict(name=m.name, owner=[m.uid, m.uname], link=m.islnk(), pax=m.pax_headers,
    start=m.offset, end=m.offset_data + m.size) for m in tarfile.open(sys.argv[1])]))`
  const members = JSON.parse(run(t, 'python3', ['-c', script, fileWith('a.tar', bytes)]))
  return members.map(({ start, end, ...rest }) => ({
    ...rest,
    hex: bytes.toString('hex', start, end),
  }))
}

describe.for([
  ['GNU', ['tar', '--format=gnu', '--sort=name', '--owner=me:7', '-cf']],
  ['pax', ['tar', '--format=pax', '--sort=name', '--owner=me:3000000', '-cf']],
  ['ustar', ['tar', '--format=ustar', '--sort=name', '-cf']],
  ['libarchive’s', ['bsdtar', '-cf']],
])('a tar in %s format', ([, packer]) => {
  test('changes only where its tree does', acceptance, async (t) => {
    const before = packedBytes(t, 'a.tar', files, packer)
    const tar = await open(before)
    expect(await rewritten(tar, {})).toEqual(before)
    const added = `${deep}/${'n'.repeat(120)}/seal`
    const after = await rewritten(tar, { [`${deep}/long`]: file('longer'), [added]: file('new') })

    const [old, now] = [pythonMembers(t, before), pythonMembers(t, after)]
    const isUntouched = ({ name }) => !name.startsWith(`${deep}/`)
    expect(now.filter(isUntouched)).toEqual(old.filter(isUntouched))
    expect(new Set(now.map(({ owner }) => String(owner))).size).toBe(1)
    const path = fileWith('a.tar', after)
    expect(readFileSync(join(unpacked(t, path), added), 'utf8')).toBe('new')
    expect(run(t, 'tar', ['-xOf', path, `${deep}/long`, added])).toBe('longernew')
    expect(outline((await open(after)).tree)[added]).toMatchObject({ kind: 'file', mode: 0o644 })
  })

  test('keeps a hard link while both names hold the same file', acceptance, async (t) => {
    const tar = await open(packedBytes(t, 'a.tar', files, packer))
    const after = async (changes) => {
      const folder = unpacked(t, fileWith('a.tar', await rewritten(tar, changes)))
      const paths = ['first', 'second'].map((name) => join(folder, 'top', name))
      return [...paths.map((path) => readFileSync(path, 'utf8')), statSync(paths[0]).nlink]
    }
    const same = file('new')
    expect(await after({ 'top/first': same, 'top/second': same })).toEqual(['new', 'new', 2])
    expect(await after({ 'top/first': same })).toEqual(['new', 'one', 1])
    expect(await after({ 'top/second': same })).toEqual(['one', 'new', 1])
  })
})

test('keeps a global header and names that start with ./', acceptance, async (t) => {
  const packer = ['tar', '--format=pax', '--pax-option=comment=abc', '--xform=s,^,./,', '-cf']
  const after = await rewritten(await open(packedBytes(t, 'a.tar', { a: '1' }, packer)), {
    b: file('2'),
  })
  expect(pythonMembers(t, after)).toMatchObject([
    { name: './a', pax: { comment: 'abc' } },
    { name: './b' },
  ])
})

test(
  'reads attributes from pax records and ._ files, and drops them with the tree',
  acceptance,
  async (t) => {
    const companion = encodeAppleDouble(new Map([['user.b', Buffer.from('2')]]))
    const packer = ['tar', '--format=pax', '--pax-option=SCHILY.xattr.user.a:=1', '-cf']
    const before = packedBytes(t, 'a.tar', { '._x': companion, x: 'data' }, packer)
    const tar = await open(before)
    const entry = entryAt(tar.tree, 'x')
    expect([...entry.attributes.keys()]).toEqual(['user.a', 'user.b'])
    expect(await rewritten(tar, {})).toEqual(before)
    const after = await rewritten(tar, { x: { ...entry, attributes: undefined } })
    expect(Object.keys(snapshot(unpacked(t, fileWith('a.tar', after))))).toEqual(['x'])
    expect(after.includes('xattr')).toBe(false)
  },
)

test('refuses a tar that is cut short, corrupt, or leaves its folder', acceptance, async (t) => {
  const bytes = packedBytes(t, 'a.tar', { a: 'x'.repeat(2000) })
  await expect(open(bytes.subarray(0, 1024))).rejects.toMatchObject({ code: 'damaged' })
  await expect(open(Buffer.from(bytes).fill(1, 0, 1))).rejects.toThrow(/corrupt/)
  const edited = (fields) =>
    Buffer.concat([withHeaderFields(bytes.subarray(0, 512), fields), bytes.subarray(512)])
  await expect(open(edited({ name: '../a' }))).rejects.toMatchObject({ code: 'unsafe-path' })
  await expect(open(edited({ type: 'S' }))).rejects.toThrow(/sparse/)
  await expect(open(edited({ type: '1', linkName: 'b' }))).rejects.toThrow(/hard link/)
})

test('damage anywhere raises only our error', acceptance, async (t) => {
  const bytes = packedBytes(t, 'a.tar', files, ['tar', '--format=pax', '-b1', '-cf'])
  const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, value) => {
    const copy = Buffer.from(bytes).fill(value, at, at + 1)
    const start = at - (at % 512)
    // With its checksum mended, the damage reaches the fields.
    if (bytes.includes('ustar', start) && bytes.indexOf('ustar', start) === start + 257) {
      withHeaderFields(copy.subarray(start, start + 512), {}).copy(copy, start)
    }
    await open(copy).catch((error) => expect(error).toBeInstanceOf(MachsealError))
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('pax records and numbers come back as they were written', () => {
  const pair = fc.tuple(
    fc.stringMatching(/^[a-z.]{1,9}$/),
    fc.uint8Array({ maxLength: 120, size: 'max' }),
  )
  const property = fc.property(fc.array(pair), fc.maxSafeNat(), (pairs, number) => {
    const records = new Map(pairs.map(([key, value]) => [key, Buffer.from(value)]))
    expect(parsePax(encodePax(records))).toEqual(records)
    const size = number % 2 ** 48
    expect(numberAt(withHeaderFields(Buffer.alloc(512), { size }), 'size')).toBe(size)
  })
  fc.assert(property, { seed: 1 })
})

describe('gzip', () => {
  const openGz = (bytes, budget = new UnpackBudget()) =>
    openGzip(bytesSource(bytes), context, { name: 'tool.gz', budget })

  test('keeps its header, with every optional field', async () => {
    const header = Buffer.from(
      '\x1f\x8b\x08\x1c\x01\x02\x03\x04\x02\x13\x02\x00xyname\0note\0',
      'latin1',
    )
    const gz = await openGz(Buffer.concat([header, gzipSync('old').subarray(10)]))
    const after = await rewritten(gz, { tool: file('new') })
    expect(after.subarray(0, header.length)).toEqual(header)
    expect(String(gunzipSync(after))).toBe('new')
  })

  test('reads every member, and refuses one that is cut short', async () => {
    const bytes = Buffer.concat([gzipSync('one'), gzipSync('two')])
    expect(String(bytesOf(entryAt((await openGz(bytes)).tree, 'tool').content))).toBe('onetwo')
    for (const size of [5, 12, bytes.length - 1]) {
      await expect(openGz(bytes.subarray(0, size))).rejects.toMatchObject({ code: 'damaged' })
    }
  })

  test('long runs of zeros come back', async () => {
    const content = Buffer.alloc(1 << 20).fill(1, 600_000, 600_001)
    const { tree } = await openGz(gzipSync(content))
    expect(bytesOf(entryAt(tree, 'tool').content).equals(content)).toBe(true)
  })

  test('stops once the input’s budget is spent', async () => {
    const budget = new UnpackBudget()
    budget.admit(1000)
    budget.spend({ bytes: 2 ** 31 - 1000 })
    const bomb = gzipSync(Buffer.alloc(2000))
    await expect(openGz(bomb, budget)).rejects.toMatchObject({ code: 'limit-exceeded' })
  })
})
