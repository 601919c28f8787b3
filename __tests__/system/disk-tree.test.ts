import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  linkSync,
  mkdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readStart } from '../../src/core/source.js'
import { entryAt, walk } from '../../src/core/tree.js'
import { assertUnchanged, diskTree } from '../../src/system/disk-tree.js'
import { writeFileWhole } from '../../src/system/staging/staging.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { lay } from './staging/scene.js'

const app = () => lay(join(tempFolder(), 'A.app'), { 'sub/file': 'text', link: '-> sub' })
const failure = (details) => expect.objectContaining(details)

test('lists in order, and follows no symlink but the one it is given', acceptance, () => {
  const path = app()
  execFileSync('mkfifo', [join(path, 'pipe')])
  chmodSync(join(path, 'sub/file'), 0o751)
  symlinkSync(path, `${path}.alias`)
  const tree = diskTree(`${path}.alias`)
  expect([...walk(tree)].map(([path, { kind }]) => `${kind} ${path}`)).toEqual([
    'directory A.app',
    'symlink A.app/link',
    'special A.app/pipe',
    'directory A.app/sub',
    'file A.app/sub/file',
  ])
  const entry = entryAt(tree, 'A.app/sub/file')
  expect([entry.mode, readStart(entry.content, 9).toString()]).toEqual([0o751, 'text'])
  expect(entryAt(tree, 'A.app/sub/file')).toBe(entry)
  for (const other of ['A.app/link', 'A.app/..', '..']) expect(tree.list(other).size).toBe(0)
})

test('names a missing input and a symlink loop', () => {
  const folder = lay(tempFolder(), { loop: '-> loop' })
  expect(() => diskTree(join(folder, 'none'))).toThrow(failure({ code: 'not-found' }))
  expect(() => diskTree(join(folder, 'loop'))).toThrow(/form a loop/)
})

test.skipIf(process.platform !== 'linux').each([
  ['name', (folder) => writeFileSync(Buffer.from(`${folder}/caf\xe9`, 'latin1'), '')],
  ['symlink target', (folder) => symlinkSync(Buffer.of(0xe9), `${folder}/link`)],
])('refuses a %s that is not UTF-8', (_, make) => {
  const folder = tempFolder()
  make(folder)
  expect(() => [...walk(diskTree(folder))]).toThrow(/not UTF-8/)
})

test.each([
  ['other bytes of the same size', 'sub/file', (path) => writeFileSync(path, 'TEXT')],
  [
    'another size at the same time',
    'sub/file',
    (path) => [appendFileSync(path, '!'), utimesSync(path, 1, 1)],
  ],
  [
    'other bytes with the same size and time',
    'sub/file',
    (path) => {
      // The clock of a file system ticks only every few milliseconds.
      const { ctimeMs } = statSync(path)
      while (statSync(path).ctimeMs === ctimeMs) writeFileSync(path, 'TEXT')
      utimesSync(path, 1, 1)
    },
  ],
  ['another mode', 'sub/file', (path) => chmodSync(path, 0o711)],
  ['another kind', 'sub/file', (path) => [rmSync(path), mkdirSync(path)]],
  ['another target', 'link', (path) => [rmSync(path), symlinkSync('bus', path)]],
  ['an added file', 'sub/new', (path) => writeFileSync(path, '')],
  ['a removed folder', 'sub', (path) => rmSync(path, { recursive: true })],
])('assertUnchanged notices %s, but nothing beside the input', (_, below, change) => {
  const path = app()
  utimesSync(join(path, 'sub/file'), 1, 1)
  const tree = diskTree(path)
  Array.from(walk(tree))
  writeFileWhole(`${path}.receipt`, Buffer.of())
  assertUnchanged(tree)
  change(join(path, below))
  expect(() => assertUnchanged(tree)).toThrow(
    failure({ code: 'input-changed', path: join(path, below) }),
  )
})

test('a new hard link to a file does not change it', () => {
  const path = app()
  const tree = diskTree(path)
  Array.from(walk(tree))
  const file = join(path, 'sub/file')
  const { ctimeMs } = statSync(file)
  for (let at = 0; statSync(file).ctimeMs === ctimeMs; at++) linkSync(file, `${path}.${at}`)
  expect(() => assertUnchanged(tree)).not.toThrow()
})

test('a file with hard links that is rewritten with its old size and time has changed', () => {
  const path = app()
  const file = join(path, 'sub/file')
  linkSync(file, `${path}.link`)
  utimesSync(file, 1, 1)
  const tree = diskTree(path)
  Array.from(walk(tree))
  const { ctimeMs } = statSync(file)
  while (statSync(file).ctimeMs === ctimeMs) writeFileSync(`${path}.link`, 'TEXT')
  utimesSync(file, 1, 1)
  expect(() => assertUnchanged(tree)).toThrow(failure({ code: 'input-changed', path: file }))
})
