import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { sign, verify } from '../../src/index.js'
import { warmUp } from '../../src/release/warm-up.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { bytesBeforeWorkers } from '../../src/system/hashing.js'
import { adHoc, offline } from '../support/apple.js'
import { addFiles, binary, demoApp, snapshot, toolOfSize } from '../support/builds.js'
import { tempFolder } from '../support/context.js'

async function copiedEarly(path) {
  const tree = diskTree(path)
  const names = []
  const precopy = (sources) => names.push(...sources.map(({ file }) => basename(file)))
  await warmUp({ tree, name: tree.name }, precopy, new AbortController().signal)
  return names
}

const largeTool = () => toolOfSize(bytesBeforeWorkers)

test('only the large thin programs of a bundle are copied early', async () => {
  const files = {
    'Contents/Helpers/thin': binary('tool-arm64'),
    'Contents/Helpers/universal': binary('tool-universal'),
    'Contents/Resources/object.o': binary('object.o'),
    'Contents/Resources/data': 'text',
    'Contents/Resources/damaged': { bytes: Buffer.from('cafebabe7fffffff', 'hex') },
  }
  const [app, folder] = [demoApp(files), addFiles(tempFolder(), files)]
  expect(await copiedEarly(app)).toEqual([])
  for (const top of [app, folder])
    for (const name of Object.keys(files)) truncateSync(join(top, name), bytesBeforeWorkers)
  expect(await copiedEarly(app)).toEqual(['thin'])
  expect(await copiedEarly(join(app, 'Contents/Helpers/thin'))).toEqual(['thin'])
  expect(await copiedEarly(folder)).toEqual([])
})

test('the signed bytes are the same with and without a head start', async () => {
  const [early, late] = [largeTool(), largeTool()]
  await sign(early, adHoc)
  await sign(late, { ...adHoc, shallow: true })
  expect(readFileSync(early).equals(readFileSync(late))).toBe(true)
  expect((await verify(early, offline)).ok).toBe(true)
})

test('a run that fails while it plans leaves no copy behind', async () => {
  const app = demoApp({ 'Contents/Helpers/large': { bytes: readFileSync(largeTool()) } })
  const before = snapshot(join(app, 'Contents/MacOS'))
  const rules = [{ match: 'nothing', identifier: 'a' }]
  await expect(sign(app, { ...adHoc, rules })).rejects.toMatchObject({ code: 'bad-config' })
  expect(readdirSync(dirname(app))).toEqual([basename(app)])
  expect(snapshot(join(app, 'Contents/MacOS'))).toEqual(before)
})
