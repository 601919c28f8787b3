import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { bytesSource, concatSources, zeroSource } from '../../src/core/source.js'
import { encodeMember } from '../../src/formats/tar.js'
import { extract, sign } from '../../src/index.js'
import { kinds } from '../../src/kinds/table.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { adHoc } from '../support/apple.js'
import { addFiles, binary, fileWith } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { imageOf, volumeOf } from '../support/disk-image.js'
import { bytesOf, file, treeOf } from '../support/zip.js'

const tool = binary('tool-arm64')
const tree = treeOf({ tool: file(tool.bytes, { mode: 0o755 }) })
const zip = async () => bytesOf(await writeZip(tree, testContext()))

function tarOf(...members) {
  const records = members.flatMap(({ bytes = '', ...member }) => {
    const block = Buffer.alloc(512)
    block.write('ustar\x0000', 257, 'latin1')
    const metadata = { block, type: '0', linkName: '', mode: 0o755, mtime: 0, pax: new Map() }
    return encodeMember({ ...metadata, ...member }, bytesSource(Buffer.from(bytes)))
  })
  return bytesOf(concatSources([...records, zeroSource(1024)]))
}
const tar = () => tarOf({ name: 'tool', bytes: tool.bytes })

test('each row has its own folder, and no extension is in two rows', () => {
  for (const { name } of kinds) {
    expect(existsSync(new URL(`../../src/kinds/${name}/kind.ts`, import.meta.url))).toBe(true)
  }
  const extensions = kinds.flatMap(({ fileTypes }) => fileTypes.flatMap((type) => type.extensions))
  expect(new Set(extensions).size).toBe(extensions.length)
})

describe('extract', () => {
  test.each([
    ['a.tar', tar],
    ['a.TGZ', () => gzipSync(tar())],
    ['tool.gz', () => gzipSync(tool.bytes)],
    ['a.jar', zip],
    ['a.whl', zip],
    ['a.jmod', async () => Buffer.concat([Buffer.from('JM\x01\x00'), await zip()])],
  ])('takes the signed code out of %s', async (name, make) => {
    const [path, output] = [fileWith(name, await make()), tempFolder()]
    const { items } = await sign(path, adHoc)
    expect(items.map(({ kind }) => kind)).toEqual(['archive', 'mach-o'])
    await extract(path, { env: {}, output })
    expect(readdirSync(output)).toEqual(['tool'])
    expect(readFileSync(join(output, 'tool')).length).toBeGreaterThan(tool.bytes.length)
    expect(statSync(join(output, 'tool')).mode & 0o100).toBe(0o100)
  })

  test.each([
    ['climbs out', [{ name: '../escaped' }]],
    [
      'writes through a symlink',
      [{ name: 'up', type: '2', linkName: '..' }, { name: 'up/escaped' }],
    ],
  ])('refuses a tarball that %s, and writes nothing', async (_, members) => {
    const top = tempFolder()
    const extracting = extract(fileWith('a.tar', tarOf(...members)), {
      env: {},
      output: join(top, 'out'),
    })
    await expect(extracting).rejects.toMatchObject({ code: 'unsafe-path' })
    expect(readdirSync(top)).toEqual([])
  })
})

test.each(['x.dmg', 'x.DMG'])('a cut-off %s in a folder is refused', async (name) => {
  const cut = imageOf(volumeOf(tree)).subarray(0, -100)
  const folder = addFiles(tempFolder(), { tool, [name]: cut })
  await expect(sign(folder, adHoc)).rejects.toMatchObject({
    code: 'damaged',
    path: join(folder, name),
  })
})
