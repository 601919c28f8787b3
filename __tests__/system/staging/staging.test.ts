import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Draft } from '../../../src/core/draft.js'
import { patchSource } from '../../../src/core/source.js'
import { diskTree } from '../../../src/system/disk-tree.js'
import { fileSource } from '../../../src/system/files.js'
import { isStagingName } from '../../../src/system/staging/folder.js'
import { withStaging, writeFileWhole } from '../../../src/system/staging/staging.js'
import { tempFolder } from '../../support/context.js'
import { acceptance } from '../../support/outside.js'
import { sweep } from '../../support/sweeps.js'
import { file, lay, look, sign, signal, signed, unsigned } from './scene.js'

const app = () => lay(join(tempFolder(), 'A.app'), unsigned)

function write(destination, item, beforeCommit = () => {}) {
  return withStaging(destination, signal, async (staging) => {
    await staging.prepare(item)
    beforeCommit()
    staging.commit()
  })
}

function item(entries) {
  const tree = new Draft()
  for (const [path, entry] of Object.entries(entries)) tree.put(path, entry)
  return { tree, name: 'top' }
}

test('in place, rewrites only what changed and never writes through a hard link', async () => {
  const input = app()
  linkSync(join(input, 'MacOS/tool'), join(input, '../twin'))
  const { ino } = lstatSync(join(input, 'Frameworks/current'))
  await sign(input)
  expect(look(input)).toEqual(signed)
  expect(lstatSync(join(input, 'Frameworks/current')).ino).toBe(ino)
  expect(readFileSync(join(input, '../twin'), 'utf8')).toBe('old tool')
  expect(readdirSync(join(input, '..'))).toEqual(['A.app', 'twin'])
})

test('a whole copy keeps modes under any umask, and the times of unchanged files', async () => {
  const input = lay(app(), { 'Resources/data': 'data' })
  const modes = { '': 0o775, 'MacOS/tool': 0o4755, Resources: 0o751, 'Resources/data': 0o666 }
  for (const [path, mode] of Object.entries(modes)) {
    chmodSync(join(input, path), mode)
    utimesSync(join(input, path), 1e9, 1e9)
  }
  const output = join(tempFolder(), 'new/parents/B.app')
  const umask = process.umask(0o077)
  await sign(input, output).finally(() => process.umask(umask))
  expect(look(output)).toEqual({ ...signed, 'Resources/data': 'data' })
  for (const [path, mode] of Object.entries(modes)) {
    const stats = lstatSync(join(output, path))
    expect([path, stats.mode & 0o7777, stats.mtimeMs === 1e12]).toEqual([
      path,
      mode,
      path !== 'MacOS/tool',
    ])
  }
})

test(
  'replaced files keep their owner, and new ones get the owner of the bundle',
  acceptance,
  async (t) => {
    if (process.getuid() !== 0) t.skip('Only root may give files away')
    const input = app()
    chownSync(input, 1001, 1002)
    chownSync(join(input, 'MacOS/tool'), 1003, 1004)
    await sign(input)
    expect(lstatSync(join(input, 'MacOS/tool'))).toMatchObject({ uid: 1003, gid: 1004 })
    expect(lstatSync(join(input, 'Seal/CodeResources'))).toMatchObject({ uid: 1001, gid: 1002 })
  },
)

sweep(
  'any patches give the same bytes as splicing, with or without a precopy',
  200,
  async (numRuns) => {
    const folder = tempFolder()
    const [input, output] = [join(folder, 'in'), join(folder, 'out')]
    const edit = fc.tuple(
      fc.uint8Array({ maxLength: 3 }),
      fc.uint8Array({ maxLength: 2 }),
      fc.uint8Array({ maxLength: 2 }),
    )
    const property = fc.asyncProperty(
      fc.array(edit, { maxLength: 5 }),
      fc.uint8Array(),
      fc.boolean(),
      async (edits, tail, early) => {
        let [before, after] = [Buffer.of(), Buffer.of()]
        const patches = edits.map(([kept, removed, insert]) => {
          before = Buffer.concat([before, kept, removed])
          after = Buffer.concat([after, kept, insert])
          return { offset: before.length - removed.length, remove: removed.length, insert }
        })
        writeFileSync(input, Buffer.concat([before, tail]))
        const content = patchSource(fileSource(input), patches)
        await withStaging(output, signal, async (staging) => {
          if (early) staging.precopy([content])
          await staging.prepare(item({ top: { ...file(''), content } }))
          staging.commit()
        })
        expect(readFileSync(output)).toEqual(Buffer.concat([after, tail]))
      },
    )
    await fc.assert(property, { seed: 1, numRuns })
  },
)

sweep('any changes in place give the same result as a whole copy', 150, async (numRuns) => {
  const path = fc.constantFrom(
    'MacOS',
    'MacOS/tool',
    'MacOS/tool/x',
    'Frameworks',
    'Frameworks/current',
    'ticket',
    'new/y',
  )
  const entry = fc.constantFrom(
    undefined,
    file('put'),
    { kind: 'directory', mode: 0o750, mtime: 0 },
    { kind: 'symlink', mode: 0o777, mtime: 0, target: '../outside' },
  )
  const property = fc.asyncProperty(fc.array(fc.tuple(path, entry)), async (edits) => {
    const input = app()
    const outside = lay(join(input, '../outside'), { tool: 'safe', current: 'safe' })
    const tree = new Draft(diskTree(input))
    for (const [path, entry] of edits) {
      try {
        if (entry) tree.put(`A.app/${path}`, entry)
        else tree.remove(`A.app/${path}`)
      } catch (error) {
        expect(error.code).toBe('unsafe-path')
      }
    }
    await write(`${input}.copy`, { tree, name: 'A.app' })
    await write(input, { tree, name: 'A.app', changes: tree.changes() })
    expect(look(input)).toEqual(look(`${input}.copy`))
    expect(look(outside)).toEqual({ tool: 'safe', current: 'safe' })
  })
  await fc.assert(property, { seed: 1, numRuns })
})

test.each([
  ['a file', { out: 'old' }],
  ['a bundle', { 'out/Contents/old': 'old' }],
  ['a symlink, not what it leads to', { out: '-> other' }],
])('a file or a bundle replaces %s', async (_, old) => {
  for (const path of ['', '/inner']) {
    const folder = lay(tempFolder(), { ...old, other: 'safe' })
    await write(join(folder, 'out'), item({ [`top${path}`]: file('new') }))
    expect(look(folder)).toEqual({ [`out${path}`]: 'new', other: 'safe' })
  }
})

test('a folder that became a symlink is not written through', async () => {
  const input = app()
  const outside = lay(tempFolder(), { tool: 'safe' })
  const changes = ['ticket', 'MacOS/tool'].map((path) => ({
    path: `top/${path}`,
    entry: file('new'),
  }))
  const swap = () => {
    rmSync(join(input, 'MacOS'), { recursive: true })
    symlinkSync(outside, join(input, 'MacOS'))
  }
  await expect(write(input, { ...item({}), changes }, swap)).rejects.toMatchObject({
    code: 'input-changed',
  })
  expect(look(outside)).toEqual({ tool: 'safe' })
  expect(look(input).ticket).toBe('old ticket')
})

test.each([
  ['top/pipe', { kind: 'special', mode: 0o644, mtime: 0 }, 'unsupported'],
  ['top/caf\udce9', file(''), 'unsupported'],
  ['top/link', { kind: 'symlink', mode: 0o777, mtime: 0, target: 'caf\udce9' }, 'unsupported'],
  ['top/link', { kind: 'symlink', mode: 0o777, mtime: 0, target: 'a\0b' }, 'unsafe-path'],
  [`top/${'x'.repeat(256)}`, file(''), 'io'],
])(
  'refuses what a disk cannot hold, and removes the parents it made (%#)',
  async (path, entry, code) => {
    const folder = tempFolder()
    await expect(write(join(folder, 'a/b/top'), item({ [path]: entry }))).rejects.toMatchObject({
      code,
      path: expect.stringContaining(`a/b/${path}`),
    })
    expect(readdirSync(folder)).toEqual([])
  },
)

test.each([
  ['grew', (path) => writeFileSync(path, 'longer than before')],
  ['went', (path) => rmSync(path)],
])('notices an input that %s before it was copied', async (_, change) => {
  const folder = lay(tempFolder(), { input: 'short' })
  const tree = diskTree(join(folder, 'input'))
  change(join(folder, 'input'))
  await expect(write(join(folder, 'out'), { tree, name: 'input' })).rejects.toMatchObject({
    code: 'input-changed',
  })
})

test.each(['out', `${'é'.repeat(127)}x`])(
  'a second run on one destination is busy (%#)',
  async (name) => {
    const folder = tempFolder()
    const destination = join(folder, name)
    await withStaging(destination, signal, async (staging) => {
      await staging.prepare(item({ top: file('first') }))
      expect(readdirSync(folder).map(isStagingName)).toEqual([true])
      await expect(write(destination, item({ top: file('second') }))).rejects.toMatchObject({
        code: 'busy',
      })
      staging.commit()
    })
    expect(look(folder)).toEqual({ [name]: 'first' })
  },
)

test.each([
  ["another machine's run", { '.out.machseal-staging/owner-00000000-1-0-0/x': '' }],
  ['a symlink', { '.out.machseal-staging': '-> other', 'other/x': '' }],
])('leaves alone a staging folder that is %s', async (_, files) => {
  const folder = lay(tempFolder(), files)
  await expect(write(join(folder, 'out'), item({ top: file('') }))).rejects.toMatchObject({
    code: 'busy',
  })
  expect(look(folder)).toEqual(files)
})

test('cancelling commits nothing, and leaves nothing of copies under way', async () => {
  const files = { a: 'a'.repeat(4 << 20), b: 'b', c: 'c', d: 'd' }
  const folder = lay(tempFolder(), files)
  const run = new AbortController()
  const work = withStaging(join(folder, 'out'), run.signal, async (staging) => {
    await staging.prepare(item({ top: file('new') }))
    staging.precopy(
      [...Object.keys(files), 'missing'].map((name) => fileSource(join(folder, name), 1)),
    )
    run.abort(new Error('stop'))
    staging.commit()
  })
  await expect(work).rejects.toThrow('stop')
  expect(readdirSync(folder)).toEqual(Object.keys(files))
})

test('writeFileWhole replaces a file and keeps its mode, but refuses a folder', () => {
  const folder = tempFolder()
  const path = join(folder, 'new/receipt')
  writeFileWhole(path, Buffer.from('one'))
  chmodSync(path, 0o640)
  linkSync(path, join(folder, 'twin'))
  writeFileWhole(path, Buffer.from('two'))
  expect(() => writeFileWhole(join(folder, 'new'), Buffer.of())).toThrow(/it is a folder/)
  expect(look(folder)).toEqual({ 'new/receipt': 'two', twin: 'one' })
  expect(lstatSync(path).mode & 0o777).toBe(0o640)
})
