import { existsSync, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { exitStatusOf } from '../../src/core/error.js'
import { findingKinds } from '../../src/core/finding-kinds.js'
import { variableName } from '../../src/core/phrase.js'
import { allOptions } from '../../src/options/settings.js'
import { pages, read, relativeLinksOf, root, sectionsOf } from './pages.js'
import { machseal } from './scene.js'

function leadsSomewhere(link, page) {
  const [path, anchor] = link.split('#')
  const target = path === '' ? page : posix.join(posix.dirname(page), path)
  if (!existsSync(join(root, target))) return false
  return anchor === undefined || sectionsOf(read(target)).has(anchor)
}

test.each(pages)('every link of %s leads to a file, and to a heading in it', (page) => {
  expect(relativeLinksOf(read(page)).filter((link) => !leadsSomewhere(link, page))).toEqual([])
})

test('a wrong file or anchor is noticed', () => {
  const links = relativeLinksOf('[a](keys.md#a-program) [b](keys.md#none) [c](none.md) `[d](e)`')
  expect(links.map((link) => leadsSomewhere(link, 'docs/a.md'))).toEqual([true, false, false])
})

test('the README leads to every page', () => {
  const links = relativeLinksOf(read('README.md')).map((link) => link.split('#')[0])
  expect(pages.filter((page) => !links.includes(page))).toEqual(['README.md'])
})

test('the pages that the product names are there', () => {
  const named = readdirSync(join(root, 'src'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => read(`src/${name}`).match(/\bdocs\/[\w-]+\.md/g) ?? [])
  expect(named).not.toEqual([])
  expect(named.filter((page) => !pages.includes(page))).toEqual([])
})

test('the library’s page names every export', () => {
  const page = read('docs/library.md')
  expect(Object.keys(machseal).filter((name) => !page.includes(`\`${name}`))).toEqual([])
})

test('the symptoms in Troubleshooting are codes of the product', () => {
  const codes = read('docs/troubleshooting.md').match(/(?<=^\| `)[a-z-]+(?=`)/gm)
  expect(codes.filter((code) => !exitStatusOf(code) && !findingKinds[code])).toEqual([])
})

test('every MACHSEAL_ variable in the manual is an option', () => {
  const known = allOptions.map(({ name }) => variableName(name))
  const named = pages.flatMap((page) => read(page).match(/\bMACHSEAL_(?!TEST_)[A-Z\d_]+/g) ?? [])
  expect(named.filter((name) => !known.includes(name))).toEqual([])
})
