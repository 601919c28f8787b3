import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { zeroSource } from '../../src/core/source.js'
import { entryAt } from '../../src/core/tree.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { tempFolder, testContext } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { sweep } from '../support/sweeps.js'
import {
  bytesOf,
  file,
  folder,
  link,
  mtime,
  open,
  outline,
  prose,
  pythonList,
  pythonNames,
  run,
  save,
  treeOf,
} from '../support/zip.js'

const write = async (tree, options) => bytesOf(await writeZip(tree, testContext(), options))

const framework = {
  'A.framework/Versions/A/A': file(prose(700_000), { mode: 0o755 }),
  'A.framework/Versions/A/Caf\u00e9 a\\b.txt': file('accents', { mode: 0o444 }),
  'A.framework/Versions/A/empty': file(''),
  'A.framework/Versions/A/Headers': folder({ mode: 0o700 }),
  'A.framework/Versions/Current': link('A'),
  'A.framework/A': link('Versions/Current/A'),
}

test.for([
  ['unzip', '-q'],
  ['bsdtar', '-xpf'],
])('%s unpacks links, modes, names and times', acceptance, async ([name, flags], t) => {
  const [tree, cwd] = [treeOf(framework), tempFolder()]
  const env = { LC_ALL: 'C.UTF-8', TZ: 'Asia/Tokyo' }
  run(t, name, [flags, save(await write(tree))], { cwd, env })
  expect(outline(diskTree(join(cwd, 'A.framework')))).toEqual(outline(tree))
  expect(lstatSync(join(cwd, 'A.framework/Versions/A/A')).mtimeMs).toBe(mtime)
})

test('writes members in the form that ditto does', acceptance, async (t) => {
  const zip = await write(
    treeOf({ 'a/tool': file('text', { mode: 0o755 }), 'a/link': link('tool') }),
  )
  const common = { host: 3, flags: 0x800, time: [2024, 2, 29, 12, 34, 56] }
  expect(pythonList(t, zip)).toMatchObject([
    { ...common, name: 'a/', mode: 0o40755, method: 0 },
    { ...common, name: 'a/link', mode: 0o120777, method: 0, size: 4 },
    { ...common, name: 'a/tool', mode: 0o100755, method: 8, size: 4 },
  ])
  expect(zip.includes('PK\x06\x06')).toBe(false)
})

test('gives the same bytes in any time zone and for any order of listing', async (t) => {
  t.onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('TZ', 'America/Los_Angeles')
  const first = await write(treeOf(framework))
  vi.stubEnv('TZ', 'Asia/Kathmandu')
  const second = await write(treeOf(Object.fromEntries(Object.entries(framework).reverse())))
  expect(second.equals(first)).toBe(true)
})

test.for([
  [0, 0, [1980, 1, 1, 0, 0, 0]],
  [-5000, 0, [1980, 1, 1, 0, 0, 0]],
  [1e12, 1e12, [2001, 9, 9, 1, 46, 40]],
  [1e15, (2 ** 31 - 1) * 1000, [2038, 1, 19, 3, 14, 6]],
])(
  'gives every entry the time %i, or the nearest that fits',
  acceptance,
  async ([given, kept, time], t) => {
    const zip = await write(treeOf({ 'a/b': file('') }), { mtime: given })
    expect(pythonList(t, zip)).toMatchObject([{ time }, { time }])
    expect(entryAt((await open(zip)).tree, 'a/b').mtime).toBe(kept)
  },
)

test(
  'writes a name that is not UTF-8 as its bytes, and does not call it UTF-8',
  acceptance,
  async (t) => {
    const zip = await write(treeOf({ 'caf\udc82': file('') }))
    expect(pythonList(t, zip)).toMatchObject([{ name: 'café', flags: 0 }])
  },
)

test('carries attributes under __MACOSX', acceptance, async (t) => {
  const attributes = new Map([['com.apple.cs.CodeDirectory', Buffer.from('blob')]])
  const tree = treeOf({ a: folder({ attributes }), 'a/run.sh': file('', { attributes }) })
  const zip = await write(tree)
  expect(pythonNames(t, zip).join(' ')).toBe(
    'a/ a/run.sh __MACOSX/ __MACOSX/._a __MACOSX/a/ __MACOSX/a/._run.sh',
  )
  expect(outline((await open(zip)).tree)).toEqual(outline(tree))
})

sweep('gives back any tree', 50, async (numRuns) => {
  const name = fc.string({ unit: fc.constantFrom(...'a \\:é💩', '\udcff'), minLength: 1 })
  const entry = fc.oneof(
    fc.tuple(fc.uint8Array(), fc.nat(0o7777)).map(([bytes, mode]) => file(bytes, { mode })),
    name.map(link),
    fc.constant(folder()),
  )
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => `${names.join('/')}!`)
  const property = fc.asyncProperty(fc.dictionary(path, entry), async (entries) => {
    const tree = treeOf(entries)
    expect(outline((await open(await write(tree))).tree)).toEqual(outline(tree))
  })
  await fc.assert(property, { seed: 1, numRuns })
})

test(
  'uses zip64 past 65,535 entries, and reads a count that has wrapped instead',
  acceptance,
  async (t) => {
    const entries = Array.from({ length: 65_540 }, (_, index) => [`f${index}`, file('')])
    const zip = await write(treeOf(Object.fromEntries(entries)))
    expect(run(t, 'zipinfo', ['-t', save(zip)])).toMatch(/^65540 files/)

    const wrapped = Buffer.concat([zip.subarray(0, -98), zip.subarray(-22)])
    wrapped.writeUInt32LE(0x00040004, wrapped.length - 14)
    for (const bytes of [zip, wrapped]) expect((await open(bytes)).tree.list('').size).toBe(65_540)
  },
)

test('reports progress up to the total', async () => {
  const context = testContext()
  await writeZip(treeOf({ a: file(prose(3 << 20)), b: file('1') }), context)
  const total = (3 << 20) + 1
  expect(context.events.map(({ done }) => done)).toEqual([1 << 20, 2 << 20, 3 << 20, total])
  expect(context.events.at(-1)).toEqual({ type: 'progress', done: total, total, unit: 'bytes' })
})

test('stops in the middle of a file when cancelled', async () => {
  const [controller, reason] = [new AbortController(), new Error('stop')]
  const context = testContext({ signal: controller.signal, report: () => controller.abort(reason) })
  const tree = treeOf({ endless: file('', { content: zeroSource(2 ** 40) }) })
  await expect(writeZip(tree, context)).rejects.toBe(reason)
})

test.for([
  ['a pipe', { pipe: { kind: 'special', mode: 0o644, mtime } }],
  ['a very long name', { ['n'.repeat(65_536)]: file('') }],
  [
    'a file in the place of a companion',
    { a: file('', { attributes: new Map([['x', Buffer.alloc(1)]]) }), '__MACOSX/._a': file('') },
  ],
])('refuses %s', async ([, entries]) => {
  await expect(write(treeOf(entries))).rejects.toMatchObject({ code: 'unsupported' })
})
