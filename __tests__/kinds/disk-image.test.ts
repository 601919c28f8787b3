import { join } from 'node:path'
import { expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { entryAt } from '../../src/core/tree.js'
import { packDiskImage } from '../../src/kinds/dmg/build.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { testContext } from '../support/context.js'
import {
  expectSound,
  extracted,
  openImage,
  partitionOf,
  python,
  refusal,
  time,
} from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { bytesOf, file, mtime, run, treeOf } from '../support/zip.js'

const demo = { tree: diskTree('fixtures/Demo.app'), name: 'Demo.app' }
const itemOf = (name, entries) => ({ tree: treeOf(entries), name })
const pack = async (item, options = {}) =>
  bytesOf(await packDiskImage(item, { volumeName: 'Test', time, ...options }, testContext()))
const rootOf = async (image) => (await openImage(image)).tree.list('')

const png = (width, height) => ({
  name: 'fond é.png',
  content: bytesSource(Buffer.from('png')),
  size: { width, height },
})

/** The layout as libfshfs, ds-store and mac-alias read it, with the alias followed by its ID. */
function layoutOf(t, image) {
  const script = `import io, ds_store, mac_alias, pyfshfs
volume = pyfshfs.volume()
volume.open(sys.argv[1])
store = ds_store.DSStore.open(io.BytesIO(volume.get_file_entry_by_path('/.DS_Store').read()), 'r')
view = store['.']['icvp']
layout = {
    'bounds': store['.']['bwsp']['WindowBounds'],
    'iconSize': view['iconSize'],
    'icons': {e.filename: e.value for e in store if e.code == b'Iloc'}}
if view['backgroundType'] == 2:
    alias = mac_alias.Alias.from_bytes(view['backgroundImageAlias'])
    target = volume.get_file_entry_by_identifier(alias.target.cnid)
    assert target.parent_identifier == alias.target.folder_cnid
    assert target.creation_time == alias.target.creation_date.replace(tzinfo=None)
    assert volume.get_root_directory().creation_time == alias.volume.creation_date.replace(tzinfo=None)
    layout['background'] = [alias.volume.posix_path, alias.target.posix_path, target.name]
print(json.dumps(layout))`
  return python(t, script, partitionOf(t, image))
}

test('shows an app beside a link to Applications', acceptance, async (t) => {
  const image = await pack(demo)
  expectSound(t, partitionOf(t, image))
  run(t, 'diff', ['-r', 'fixtures/Demo.app', join(extracted(t, image), 'Demo.app')])
  const root = await rootOf(image)
  expect([...root.keys()]).toEqual(['.DS_Store', 'Applications', 'Demo.app'])
  expect(root.get('Applications').target).toBe('/Applications')
  expect(layoutOf(t, image)).toEqual({
    bounds: '{{200, 200}, {640, 400}}',
    iconSize: 128,
    icons: { 'Demo.app': [160, 170], Applications: [480, 170] },
  })
})

test(
  'takes a background, an icon, extra files and positions, and a rewrite keeps them',
  acceptance,
  async (t) => {
    const image = await pack(demo, {
      background: png(500, 272),
      volumeIcon: bytesSource(Buffer.from('icns\0\0\0\x08')),
      iconSize: 64,
      iconPositions: new Map([['Léeme.txt', { x: 10, y: 20 }]]),
      extraFiles: [itemOf('docs/Léeme.txt', { 'docs/Léeme.txt': file('hola') })],
    })
    const opened = await openImage(image)
    const changed = treeOf({ '.a': file('takes a new ID') }, opened.tree)
    for (const bytes of [image, bytesOf(await opened.rewrite(changed, testContext()))]) {
      expectSound(t, partitionOf(t, bytes))
      expect(layoutOf(t, bytes)).toEqual({
        bounds: '{{200, 200}, {500, 300}}',
        iconSize: 64,
        icons: { 'Demo.app': [83, 120], Applications: [250, 120], 'Le\u0301eme.txt': [10, 20] },
        background: ['/Volumes/Test', '/.background/fond e\u0301.png', 'fond e\u0301.png'],
      })
      const rootFlags = `data = open(sys.argv[1], 'rb').read()
key = bytes.fromhex('000e000000010004') + 'Test'.encode('utf-16be')
print(int.from_bytes(data[data.index(key + b'\\0\\1') + len(key) + 56:][:2], 'big'))`
      expect(python(t, rootFlags, partitionOf(t, bytes))).toBe(0x0400)
    }
  },
)

test.for([
  [{ background: png(700, 450) }, '700, 478'],
  [{ background: png(700, 450), windowSize: { width: 300, height: 200 } }, '300, 200'],
  [{ background: { name: 'a.tiff', content: bytesSource(Buffer.from('MM')) } }, '640, 400'],
])('sizes the window: %#', acceptance, async ([options, size], t) => {
  expect(layoutOf(t, await pack(demo, options)).bounds).toBe(`{{200, 200}, {${size}}}`)
})

test.for([
  ['tool', { tool: file('') }, ['tool']],
  ['dist', { 'dist/a': file(''), 'dist/b/c': file('') }, ['a', 'b']],
  ['A.vst3', { 'A.vst3/Contents/Info.plist': file('') }, ['A.vst3']],
  ['A.framework', { 'A.framework/A': file('') }, ['A.framework']],
])('puts %s in the root, with no link to Applications', async ([name, entries, names]) => {
  const root = await rootOf(await pack(itemOf(name, entries)))
  expect([...root.keys()]).toEqual(['.DS_Store', ...names])
})

test("keeps a folder's own layout unless another is asked for", async () => {
  const item = itemOf('dist', { 'dist/.DS_Store': file('mine'), 'dist/a': file('') })
  const layout = async (options) =>
    bytesOf((await rootOf(await pack(item, options))).get('.DS_Store').content).toString()
  expect(await layout({})).toBe('mine')
  expect(await layout({ iconSize: 32 })).toContain('Bud1')
})

test('with clamped times, builds of different days give the same image', async () => {
  const built = (days) =>
    itemOf('dist', {
      'dist/new': file('', { mtime: mtime + days * 864e5, owner: { uid: days, gid: 0 } }),
      'dist/old': file('', { mtime: 1000 }),
    })
  const image = await pack(built(1), { clampTimes: true })
  expect(image.equals(await pack(built(2), { clampTimes: true }))).toBe(true)
  expect(entryAt((await openImage(image)).tree, 'old').mtime).toBe(1000)
  expect((await rootOf(await pack(built(1)))).get('new').mtime).toBe(mtime + 864e5)
})

test.for([
  [/no "Demo" to place/, { iconPositions: new Map([['Demo', { x: 1, y: 1 }]]) }],
  [/cannot be -5/, { iconPositions: new Map([['Demo.app', { x: -5, y: 1 }]]) }],
  [/icon size cannot be 0/, { iconSize: 0 }],
  [/width cannot be 1.5/, { windowSize: { width: 1.5, height: 100 } }],
  [/"Demo.app" twice/, { extraFiles: [demo] }],
])('refuses: %s', async ([message, options]) => {
  await expect(pack(demo, options)).rejects.toMatchObject(refusal('usage', message))
})
