import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { notarize, package as pack, sign } from '../../src/index.js'
import { release } from '../../src/release/release.js'
import { codesOf, identityPem, offline, standIns } from '../support/apple.js'
import { demoApp, toolOfSize } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { prose } from '../support/zip.js'

const MiB = 1 << 20
const formats = ['dmg', 'pkg', 'zip', 'tar.gz']

/** Its resource starts with noise, which deflate stores as it is. */
function appWithResource(size) {
  const bytes = Buffer.concat([randomBytes(100_000), prose(size - 100_000)])
  return demoApp({ 'Contents/Resources/data': { bytes, mode: 0o644 } })
}

async function releasing(app, more, context) {
  const { options, services } = await standIns()
  const certificate = [...options.certificate, identityPem((await authority()).installer)]
  const output = tempFolder()
  const settings = { ...options, certificate, output: `${output}/`, ...more }
  const result = await release([app], settings, context).catch((error) => ({ error }))
  return { result, output, uploads: services.submissions.map(({ name }) => name) }
}

/** Adds the polynomial of CRC-32, so that no CRC of the file changes. */
function corrupt({ deflated: { file } }) {
  const bytes = readFileSync(file)
  for (const [index, byte] of [0x41, 0x06, 0x71, 0xdb, 0x01].entries()) bytes[1000 + index] ^= byte
  writeFileSync(file, bytes)
}

test('a large file is deflated once for all formats, and no check writes it out', async () => {
  const context = testContext()
  const { pieces } = context.packed
  let deflatedBytes = 0
  pieces.set = (crc, piece) => {
    deflatedBytes += piece.size
    return Map.prototype.set.call(pieces, crc, piece)
  }
  let scratchBytes = 0
  const { scratch } = context
  context.scratch = () => {
    const sink = scratch()
    const write = sink.write.bind(sink)
    sink.write = (bytes, offset) => {
      scratchBytes += bytes.length
      write(bytes, offset)
    }
    return sink
  }
  const { result } = await releasing(appWithResource(3 * MiB), { package: formats }, context)
  expect(result.ok).toBe(true)
  // The fourth is the free space of the image.
  expect(Math.floor(deflatedBytes / MiB)).toBe(4)
  expect(scratchBytes).toBeLessThan(3 * MiB)
})

test('what a check unpacks is gone when its task ends', async () => {
  const context = testContext()
  const small = Array.from({ length: 20 }, (_, index) => [
    `Contents/Resources/${index}.txt`,
    'words '.repeat(10_000),
  ])
  const { result } = await releasing(
    demoApp(Object.fromEntries(small)),
    { package: formats },
    context,
  )
  expect(result.ok).toBe(true)
  const folder = dirname(context.scratchFolder())
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MiB)
})

test('a shared piece that is corrupt keeps the zip from the notary', async () => {
  const context = testContext()
  context.packed.pieces.set = (crc, piece) => {
    if (piece.size === MiB) corrupt(piece)
    return Map.prototype.set.call(context.packed.pieces, crc, piece)
  }
  const { result, uploads } = await releasing(appWithResource(MiB), {}, context)
  expect([codesOf(result), uploads]).toEqual([['file-modified'], []])
})

test.for([
  // A chunk of an image has a second checksum, which notices first.
  ['dmg', 'damaged-file'],
  ['pkg', 'file-modified'],
  ['zip', 'file-modified'],
  ['tar.gz', 'file-modified'],
])('a shared piece that goes bad after the upload stops the %s', async ([format, code]) => {
  const context = testContext({
    report({ type, message }) {
      if (type !== 'step' || !message.startsWith('Packing')) return
      corrupt([...context.packed.pieces.values()].find(({ size }) => size === MiB))
    },
  })
  const app = appWithResource(MiB)
  const { result, uploads, output } = await releasing(app, { package: [format] }, context)
  expect([codesOf(result), uploads]).toEqual([[code], ['Demo.zip']])
  expect(readdirSync(output)).not.toContain(`Demo.${format}`)
})

test.for(['pkg', 'zip', 'tar.gz'])(
  'the pages that the first check has hashed do not vouch for a bad piece in the %s',
  async (format) => {
    const bytes = readFileSync(toolOfSize(3 * MiB))
    randomBytes(100_000).copy(bytes, MiB)
    const app = demoApp({ 'Contents/Helpers/large': { bytes, mode: 0o755 } })
    const context = testContext({
      report({ type, message }) {
        if (type !== 'step' || !message.startsWith('Packing')) return
        corrupt([...context.packed.pieces.values()].find(({ place }) => place.offset === MiB))
      },
    })
    const { result, uploads } = await releasing(app, { package: [format] }, context)
    expect([codesOf(result), uploads]).toEqual([['invalid-signature'], ['Demo.zip']])
  },
)

test.for([
  ['Helpers/large', () => readFileSync(toolOfSize(3 * MiB))],
  ['Resources/small', () => prose(100)],
])(
  '%s is not shipped if it is rewritten during the upload, with its old time',
  async ([name, make]) => {
    const { signing, notary } = await standIns()
    const app = demoApp({ [`Contents/${name}`]: { bytes: make(), mode: 0o755 } })
    await sign(app, signing)
    const [path, output] = [join(app, 'Contents', name), tempFolder()]
    utimesSync(path, 1e9, 1e9)
    function onProgress({ message }) {
      if (!message?.startsWith('Uploading')) return
      const bytes = readFileSync(path)
      bytes[bytes.length >> 1] = 1
      writeFileSync(path, bytes)
      utimesSync(path, 1e9, 1e9)
    }
    await expect(
      notarize(app, { ...notary, output: `${output}/`, onProgress }),
    ).rejects.toMatchObject({
      code: 'input-changed',
      path,
    })
    expect(readdirSync(output)).not.toContain('Demo.app')
  },
)

test('each format has the bytes that it gets when it is packed alone', async () => {
  const signingTime = new Date(Math.floor(Date.now() / 1000) * 1000 - 60_000)
  const app = appWithResource(MiB + 70_000)
  const { output } = await releasing(app, { package: formats, signingTime }, testContext())
  const folder = tempFolder()
  async function packedAlone(format) {
    const path = join(folder, `Demo.${format}`)
    await pack(join(output, 'Demo.app'), { ...offline, output: path, signingTime })
    return readFileSync(path)
  }
  const released = (format) => readFileSync(join(output, `Demo.${format}`))
  for (const format of ['zip', 'tar.gz']) {
    expect(released(format).equals(await packedAlone(format))).toBe(true)
  }
  for (const format of ['dmg', 'pkg']) {
    // Signing changes only the ends: the image's trailer, and the package's table of contents.
    const middle = (await packedAlone(format)).subarray(format === 'pkg' ? 4096 : 0, -512)
    expect(middle.length).toBeGreaterThan(100_000)
    expect(released(format).includes(middle)).toBe(true)
  }
})
