import { expect, test } from 'vitest'
import { read } from '../docs/pages.js'

test('the table of evidence names every version that the tests install', () => {
  const script = read('.ci/install-recipe-tools')
  const versions = script.match(/(?<=[@=])\d+\.\d+\.\d+/g)
  const [table] = /^## Recipes$.*?^## /ms.exec(read('docs/evidence.md'))
  expect(versions.filter((version) => !table.includes(version))).toEqual([])
})
