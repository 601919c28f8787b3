// @module-tag acceptance
import { chmodSync, mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { entryAt, walk } from '../../src/core/tree.js'
import { encodeAppleDouble } from '../../src/formats/apple-double.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { fileSource } from '../../src/system/files.js'
import { tempFolder, testContext } from '../support/context.js'
import { sample } from '../support/outside.js'
import { bytesOf, mtime, open, outline, prose, pythonZip, run } from '../support/zip.js'

const pathsOf = (tree) => [...walk(tree)].map(([path]) => path)
const symlink = { external_attr: 0o120777 * 0x10000 }
const windows = { create_system: 0, external_attr: 0x20 }

function folderOnDisk() {
  const cwd = tempFolder()
  mkdirSync(join(cwd, 'A/empty'), { recursive: true })
  writeFileSync(join(cwd, 'A/tool'), prose(3_000_000))
  chmodSync(join(cwd, 'A/tool'), 0o751)
  utimesSync(join(cwd, 'A/tool'), mtime / 1000, mtime / 1000)
  writeFileSync(join(cwd, 'A/Cafe\u0301\\.txt'), 'decomposed')
  symlinkSync('tool', join(cwd, 'A/link'))
  return cwd
}

/** Sets a 32-bit field of the last central header. */
function withCentralField(zip, field, value) {
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + field)
  return zip
}

test.for([
  'zip -qry a.zip A',
  'zip -qry0 a.zip A',
  'zip -qry -fz a.zip A',
  'zip -qry - A | cat > a.zip',
  'bsdtar --format zip -cf - ./A | cat > a.zip',
])('reads what `%s` makes', async (command, t) => {
  const cwd = folderOnDisk()
  run(t, command.split(' ')[0], ['--help'])
  run(t, 'sh', ['-c', command], {
    cwd,
    env: { ...process.env, LC_ALL: 'C.UTF-8', TZ: 'Asia/Tokyo' },
  })
  const { tree } = await open(readFileSync(join(cwd, 'a.zip')))
  expect(outline(tree)).toEqual(outline(diskTree(join(cwd, 'A'))))
  expect(entryAt(tree, 'A/tool').mtime).toBe(mtime)
})

test('reads a zip by ditto as unzip does, and writes it back unchanged', async (t) => {
  const path = sample(t, 'qviple-app', 'qviple_desktop/Qviple-macos.zip')
  const [cwd, context] = [tempFolder(), testContext()]
  run(t, 'unzip', ['-q', path], { cwd })
  const unzipped = diskTree(join(cwd, 'Qviple.app'))
  const { tree, rewrite } = await openZip(fileSource(path), context)
  expect(pathsOf(tree)).toHaveLength(681)
  expect(outline(tree)).toEqual(outline(unzipped))
  const ticket = 'Qviple.app/Contents/CodeResources'
  expect(entryAt(tree, ticket).mtime).toBe(entryAt(unzipped, ticket).mtime)
  expect(bytesOf(await rewrite(tree, context)).equals(readFileSync(path))).toBe(true)
})

test('reads an empty zip', async (t) => {
  expect(pathsOf((await open(pythonZip(t, []))).tree)).toEqual([])
})

test('supplies missing folders, and takes a folder listed after its contents', async (t) => {
  const late = ['./a/', '', { external_attr: 0o40700 * 0x10000 }]
  const { tree } = await open(pythonZip(t, [['./'], ['./a/b/c', 'text'], late]))
  expect(outline(tree)).toMatchObject({ a: { mode: 0o700 }, 'a/b': { mode: 0o755 }, 'a/b/c': {} })
})

test('gives a zip from Windows modes and slashes', async (t) => {
  const { tree } = await open(
    pythonZip(t, [
      ['a\\b\\', '', windows],
      ['a\\c.txt', 'text', windows],
    ]),
  )
  expect(outline(tree)).toMatchObject({
    'a/b': { kind: 'directory', mode: 0o755 },
    'a/c.txt': { kind: 'file', mode: 0o644 },
  })
})

test('keeps the bytes of a name that is not UTF-8', async (t) => {
  const text = pythonZip(t, [['cafe']])
    .toString('latin1')
    .replaceAll('cafe', 'caf\xe9')
  expect(pathsOf((await open(Buffer.from(text, 'latin1'))).tree)).toEqual(['caf\udce9'])
})

test('folds AppleDouble members into attributes, and leaves lookalikes as files', async (t) => {
  const attributes = new Map([['com.apple.quarantine', Buffer.from('0081')]])
  const double = encodeAppleDouble(attributes)
  const { tree } = await open(
    pythonZip(t, [
      ['A/._beside', double],
      ['A/beside'],
      ['A/apart'],
      ['A/._note', 'a note'],
      ['A/._gone', double],
      ['__MACOSX/'],
      ['__MACOSX/._A', double],
      ['__MACOSX/A/._apart', double],
    ]),
  )
  expect([...walk(tree)].map(([path, entry]) => [path, entry.attributes])).toEqual([
    ['A', attributes],
    ['A/beside', attributes],
    ['A/apart', attributes],
    ['A/._note', undefined],
  ])
})

test.for([
  ['a way out', [['a/../../b']], 'unsafe-path', /stay inside/],
  ['a way out by backslashes', [['..\\b', '', windows]], 'unsafe-path', /stay inside/],
  ['an absolute name', [['/a']], 'unsafe-path', /absolute/],
  ['a drive letter', [['C:\\a', '', windows]], 'unsafe-path', /absolute/],
  ['an entry below a symlink', [['a', 'b', symlink], ['a/c']], 'unsafe-path', /below/],
  ['a symlink over entries', [['a/c'], ['a', 'b', symlink]], 'unsafe-path', /below/],
  ['a duplicate', [['a'], ['./a']], 'damaged', /twice/],
  ['a file and a folder of one name', [['a'], ['a/']], 'damaged', /twice/],
  ['a symlink to nothing', [['a', '', symlink]], 'damaged', /not a path/],
  ['bzip2', [['a', 'text', { compress_type: 12 }]], 'unsupported', /method 12/],
  ['endless folders', [['a/'.repeat(300)]], 'limit-exceeded', /levels/],
])('refuses %s', async ([, members, code, message], t) => {
  const refusal = { code, message: expect.stringMatching(message) }
  await expect(open(pythonZip(t, members))).rejects.toMatchObject(refusal)
})

test.for([
  ['-P secret', /encrypted/],
  ['-0 -s 1m', /one piece/],
])('refuses what `zip %s` makes', async ([flags, reason], t) => {
  const cwd = folderOnDisk()
  run(t, 'zip', ['-qry', ...flags.split(' '), 'a.zip', 'A'], { cwd })
  const error = await open(readFileSync(join(cwd, 'a.zip'))).catch((error) => error)
  expect(error.code).toBe('unsupported')
  expect(`${error.message} ${error.hint}`).toMatch(reason)
})

test.for([
  ['a cut', (zip) => zip.subarray(0, -5), /cut short/],
  ['a lost start', (zip) => zip.subarray(5), /start/],
  ['appended data', (zip) => Buffer.concat([zip, Buffer.from('more')]), /appended/],
  ['two zips joined', (zip) => Buffer.concat([zip, zip]), /does not list/],
  ['changed data', (zip) => zip.fill('x', 31, 32), /"a" is corrupt/],
  ['another local name', (zip) => zip.fill('x', 30, 31), /does not match/],
  ['an overlap', (zip) => withCentralField(zip, 20, 100), /overlaps/],
  ['too small a size', (zip) => withCentralField(zip, 24, 5), /"b" is corrupt/],
  ['too large a size', (zip) => withCentralField(zip, 24, 5 << 20), /"b" is corrupt/],
  ['a wrong count', (zip) => zip.fill(1, zip.length - 12, zip.length - 11), /claims/],
])('finds %s', async ([, damage, message], t) => {
  const zip = pythonZip(t, [
    ['a', 'stored', { compress_type: 0 }],
    ['b', 'b'.repeat(1000)],
  ])
  const refusal = { code: 'damaged', message: expect.stringMatching(message) }
  await expect(open(damage(zip))).rejects.toMatchObject(refusal)
})

test('finds damage in a member that is streamed', async (t) => {
  const zip = pythonZip(t, [['a', prose(3 << 20)]])
  for (const bad of [
    Buffer.from(zip).fill(0xff, 31, 40),
    withCentralField(Buffer.from(zip), 20, 50_000),
    withCentralField(Buffer.from(zip), 24, 2 << 20),
  ]) {
    await expect(open(bad)).rejects.toThrow(/"a" is corrupt/)
  }
})

test('takes a streamed member whose data goes on after its deflate stream', async (t) => {
  const zip = pythonZip(t, [['a', Buffer.alloc(2 << 20)]])
  const [listed, slack] = [zip.lastIndexOf('PK\x01\x02'), Buffer.alloc(2 << 20, 'x')]
  withCentralField(zip, 20, zip.readUInt32LE(listed + 20) + slack.length)
  zip.writeUInt32LE(listed + slack.length, zip.length - 6)
  const { tree } = await open(Buffer.concat([zip.subarray(0, listed), slack, zip.subarray(listed)]))
  expect(entryAt(tree, 'a').content.size).toBe(2 << 20)
})

test('refuses a bomb before it writes anything', async (t) => {
  const zip = withCentralField(pythonZip(t, [['a', 'text']]), 24, 3 * 2 ** 30)
  const context = { ...testContext(), scratch: () => expect.unreachable() }
  await expect(openZip(bytesSource(zip), context)).rejects.toMatchObject({ code: 'limit-exceeded' })
})

test('stops in the middle of a member when cancelled', async (t) => {
  const [controller, reason] = [new AbortController(), new Error('stop')]
  const context = testContext({ signal: controller.signal, report: () => controller.abort(reason) })
  const zip = pythonZip(t, [['a', Buffer.alloc(8 << 20)]])
  await expect(openZip(bytesSource(zip), context)).rejects.toBe(reason)
})

test('raises only our error, whatever bytes are changed', async (t) => {
  const cwd = folderOnDisk()
  writeFileSync(join(cwd, 'A/tool'), prose(300))
  writeFileSync(join(cwd, 'A/._tool'), encodeAppleDouble(new Map([['x', Buffer.from('y')]])))
  run(t, 'zip', ['-qry', '-fz', 'a.zip', 'A'], { cwd })
  const [zip, context] = [readFileSync(join(cwd, 'a.zip')), testContext()]
  const edits = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  })
  const property = fc.asyncProperty(edits, async (changes) => {
    const bytes = Buffer.from(zip)
    for (const [at, byte] of changes) bytes[at] = byte
    await openZip(bytesSource(bytes), context)
      .then(({ tree, rewrite }) => rewrite(tree, context))
      .catch((error) => expect(error).toBeInstanceOf(MachsealError))
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
