import { expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { zeroSource } from '../../src/core/source.js'
import { fileAt, pathBelow, resolvePath, walk } from '../../src/core/tree.js'

const tree = new Draft()
tree.put('F/Versions/A/F', { kind: 'file', mode: 0o755, mtime: 0, content: zeroSource(1) })
const links = {
  'F/Versions/Current': 'A',
  'F/F': 'Versions/Current/F',
  loop: 'loop',
  absolute: '/F',
  outside: '../F',
  dangling: 'none',
}
for (const [path, target] of Object.entries(links)) {
  tree.put(path, { kind: 'symlink', mode: 0o777, mtime: 0, target })
}

test.each([
  ['F/F', 'F/Versions/A/F'],
  ['F//./Versions/Current/..', 'F/Versions'],
  ['F/..', ''],
  ['loop', undefined],
  ['absolute', undefined],
  ['outside', undefined],
  ['dangling', undefined],
  ['F/F/below', undefined],
])('resolves %s to %s', (path, resolved) => {
  expect(resolvePath(tree, path)).toBe(resolved)
})

test('walks parents first, and follows no symlink', () => {
  const paths = [...walk(tree, 'F')].map(([path]) => path)
  expect(paths).toEqual([
    'F/Versions',
    'F/Versions/A',
    'F/Versions/A/F',
    'F/Versions/Current',
    'F/F',
  ])
  expect([fileAt(tree, 'F/F'), fileAt(tree, 'F/Versions/Current/F')]).toEqual([
    undefined,
    undefined,
  ])
})

test('stops in an endless tree', () => {
  const endless = { list: () => new Map([['a', { kind: 'directory' }]]) }
  expect(() => [...walk(endless)]).toThrow(/levels of folders/)
})

test('a path is below a folder only by whole names', () => {
  const below = ['a', 'a/b', 'ab'].map((path) => pathBelow('a', path))
  expect([...below, pathBelow('', 'a')]).toEqual(['', 'b', undefined, 'a'])
})
