import { expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { zeroSource } from '../../src/core/source.js'
import { entryAt, walk } from '../../src/core/tree.js'

const file = () => ({ kind: 'file', mode: 0o644, mtime: 0, content: zeroSource(0) })
const paths = (tree) => [...walk(tree)].map(([path]) => path)
const changes = (draft) =>
  draft.changes().map(({ path, entry }) => `${entry?.kind ?? 'no'} ${path}`)

function start() {
  const base = new Draft()
  base.put('a/b/c', file())
  base.put('link', { kind: 'symlink', mode: 0o777, mtime: 0, target: 'a' })
  return { base, draft: new Draft(base) }
}

test('makes parents first, removes children first, and leaves the base alone', () => {
  const { base, draft } = start()
  draft.put('x/y', file())
  draft.remove('a')
  expect(changes(draft)).toEqual(['directory x', 'file x/y', 'no a/b/c', 'no a/b', 'no a'])
  expect(paths(draft)).toEqual(['link', 'x', 'x/y'])
  expect(paths(base)).toEqual(['a', 'a/b', 'a/b/c', 'link'])
})

test('a folder keeps its contents under a new folder entry, but not once a file took its place', () => {
  const { draft } = start()
  const folder = { kind: 'directory', mode: 0o700, mtime: 0 }
  draft.put('a', folder)
  expect(paths(draft)).toContain('a/b/c')
  draft.put('a', file())
  draft.put('a', folder)
  expect(paths(draft)).toEqual(['a', 'link'])
})

test('what was undone is no change', () => {
  const { base, draft } = start()
  draft.put('new', file())
  draft.remove('new')
  draft.remove('missing')
  draft.put('a/b/c', file())
  draft.put('a/b/c', entryAt(base, 'a/b/c'))
  expect(changes(draft)).toEqual([])
})

test.each(['', '/a', 'a//b', '../x', 'a/./b', 'a\0', 'link/x', 'link/x/y', 'a/b/c/d'])(
  'refuses the path %j',
  (path) => {
    const { draft } = start()
    expect(() => draft.put(path, file())).toThrow(expect.objectContaining({ code: 'unsafe-path' }))
    expect(changes(draft)).toEqual([])
  },
)

test('refuses folders that are too deep', () => {
  expect(() => new Draft().put(`${'a/'.repeat(256)}a`, file())).toThrow(/levels of folders/)
})
