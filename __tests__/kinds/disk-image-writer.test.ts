import { createHash } from 'node:crypto'
import { readFileSync, readlinkSync, statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { entryAt } from '../../src/core/tree.js'
import { hfsName } from '../../src/formats/hfs/layout.js'
import { writeDiskImage } from '../../src/kinds/dmg/writer.js'
import { testContext } from '../support/context.js'
import {
  expectSound,
  extracted,
  openImage,
  partitionOf,
  python,
  refusal,
  saved,
  time,
} from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { sweep } from '../support/sweeps.js'
import { bytesOf, file, folder, link, mtime, outline, prose, run, treeOf } from '../support/zip.js'

const write = async (tree, options = {}, context = testContext()) =>
  bytesOf(await writeDiskImage(tree, { volumeName: 'Test', time, ...options }, context))

const noise = createHash('shake128', { outputLength: 2_200_000 }).digest()
const attributes = new Map([
  ['com.apple.FinderInfo', Buffer.from('TEXTttxt'.padEnd(32, '\0'))],
  ['com.apple.ResourceFork', prose(300)],
  ['com.apple.cs.CodeSignature', prose(9000)],
  ['odd', Buffer.from('abc')],
  ['x'.repeat(127), prose(3802)],
])
const entries = {
  'A.app/Contents/MacOS/A': file(prose(1_500_000), { mode: 0o755, owner: { uid: 501, gid: 20 } }),
  'A.app/Contents/Current': link('MacOS/A'),
  'A.app/Contents/empty': file(''),
  'A.app/Contents/nothing': folder({ mode: 0o700 }),
  'Cafe\u0301 😀.txt': file('accents'),
  'a:b': file('colon'),
  noise: file(noise),
  zeros: file(Buffer.alloc(3 << 20)),
  tagged: file('tagged', { attributes }),
}

test('7-Zip takes out what went in, and fsck finds no fault', acceptance, async (t) => {
  const image = await write(treeOf(entries))
  expect(run(t, '7zz', ['t', saved(image)])).toContain('Everything is Ok')
  expectSound(t, partitionOf(t, image))
  const root = extracted(t, image)
  for (const [path, { content }] of Object.entries(entries)) {
    if (!content || path === 'a:b') continue
    expect(readFileSync(join(root, path)).equals(bytesOf(content)), path).toBe(true)
  }
  expect(readlinkSync(join(root, 'A.app/Contents/Current'))).toBe('MacOS/A')
  const { mode, mtimeMs } = statSync(join(root, 'A.app/Contents/MacOS/A'))
  expect([mode & 0o777, mtimeMs]).toEqual([0o755, mtime])
})

test('libfshfs finds the owners, attributes and resource fork', acceptance, async (t) => {
  const script = `import pyfshfs
volume = pyfshfs.volume()
volume.open(sys.argv[1])
tool, tagged = map(volume.get_file_entry_by_path, ['/A.app/Contents/MacOS/A', '/tagged'])
print(json.dumps({
    'owners': [[e.owner_identifier, e.group_identifier] for e in (tool, tagged)],
    'names': [e.name for e in volume.get_root_directory().sub_file_entries],
    'fork': tagged.get_resource_fork().read().hex(),
    'attributes': {a.name: a.read().hex() for a in tagged.extended_attributes}}))`
  const hex = [...attributes].map(([name, value]) => [name, value.toString('hex')])
  expect(python(t, script, partitionOf(t, await write(treeOf(entries))))).toEqual({
    owners: [
      [501, 20],
      [99, 99],
    ],
    names: expect.arrayContaining(['a:b', 'Cafe\u0301 😀.txt']),
    fork: hex[1][1],
    attributes: Object.fromEntries(hex.slice(2)),
  })
})

test('holds nothing', acceptance, async (t) => {
  expectSound(t, partitionOf(t, await write(treeOf({}))))
})

test(
  'holds 100,000 files in a folder, in a catalog that needs map nodes',
  acceptance,
  async (t) => {
    const empty = file('')
    const names = Array.from({ length: 100_000 }, (_, index) => String(index).padEnd(220, '.'))
    const listing = new Map(names.map((name) => [name, empty]))
    const image = await write({ list: () => listing })
    const partition = partitionOf(t, image)
    expect(statSync(partition).size).toBeGreaterThan(30_720 * 4096)
    expectSound(t, partition)
    expect((await openImage(image)).tree.list('').size).toBe(100_000)
  },
)

test('gives the same bytes for the same tree and time, in any order', async () => {
  const image = await write(treeOf(entries))
  const reversed = treeOf(Object.fromEntries(Object.entries(entries).reverse()))
  expect(image.equals(await write(reversed))).toBe(true)
  expect(image.equals(await write(reversed, { time: new Date(0) }))).toBe(false)
})

sweep('any tree reads back, with its names decomposed', 20, async (numRuns) => {
  const name = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !/[/\0]/.test(text))
  const values = fc.array(fc.tuple(name, fc.uint8Array().map(Buffer.from)), { minLength: 1 })
  const entry = fc.oneof(
    name.map(link),
    fc.tuple(fc.uint8Array(), values).map(([b, pairs]) => file(b, { attributes: new Map(pairs) })),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(name, entry), { size: 'medium' }), async (pairs) => {
      const treeWith = (rename) =>
        treeOf(Object.fromEntries(pairs.map(([n, e], i) => [`${i % 3}/${i} ${rename(n)}`, e])))
      const { tree } = await openImage(await write(treeWith(String)))
      expect(outline(tree)).toEqual(outline(treeWith(hfsName)))
    }),
    { seed: 1, numRuns },
  )
})

test('brings dates into the years that HFS+ has', async () => {
  const tree = treeOf({ late: file('', { mtime: Date.UTC(2100, 0) }) })
  const { mtime: stored } = entryAt((await openImage(await write(tree))).tree, 'late')
  expect(new Date(stored).toISOString()).toBe('2040-02-06T06:28:15.000Z')
})

test.for([
  [['d/README', 'd/Readme'], /"d\/README" and "d\/Readme" are the same name/],
  [['Caf\u00e9', 'Cafe\u0301'], /are the same name/],
  [['ab', 'a\u200db'], /are the same name/],
  [['\ufeff'], /takes this name to be empty/],
  [['\u00e9'.repeat(128)], /longer than the 255 characters/],
])('refuses the names %j', async ([names, message]) => {
  const tree = treeOf(Object.fromEntries(names.map((name) => [name, file('')])))
  await expect(write(tree)).rejects.toMatchObject({
    ...refusal('unsupported', message),
    path: names.at(-1),
  })
})

test('refuses a pipe, and a volume with no name', async () => {
  const pipe = treeOf({ pipe: folder({ kind: 'special' }) })
  await expect(write(pipe)).rejects.toMatchObject({ code: 'unsupported', path: 'pipe' })
  await expect(write(treeOf({}), { volumeName: '' })).rejects.toMatchObject({ code: 'usage' })
})

test('reports its progress, and stops when cancelled', async () => {
  const context = testContext()
  await write(treeOf(entries), {}, context)
  expect(context.events.at(-1).done).toBe(context.events[0].total)
  const cancelled = testContext({ signal: AbortSignal.abort(new Error('cancelled')) })
  await expect(write(treeOf(entries), {}, cancelled)).rejects.toThrow('cancelled')
})
