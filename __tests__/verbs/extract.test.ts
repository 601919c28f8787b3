import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { writeCpio } from '../../src/formats/cpio.js'
import { extract } from '../../src/index.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { withStaging } from '../../src/system/staging/staging.js'
import { addFiles, fileWith, snapshot } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { extracted, imageOf, refusal, saved, volumeOf } from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import {
  diskListing,
  dwtPackage,
  expandWithBsdtar,
  folderOf,
  pbzxOf,
  run,
  signal,
  xarOf,
} from '../support/packages.js'
import { runAction, runCli } from '../support/run.js'
import { bytesOf, file, folder, link, mtime, treeOf } from '../support/zip.js'

const tree = treeOf({
  bin: folder({ mode: 0o750 }),
  'bin/tool': file('tool', { mode: 0o755 }),
  secret: file('secret', { mode: 0o600 }),
  current: link('bin/tool'),
})
const image = imageOf(volumeOf(tree))
const zipOf = async (entries) => bytesOf(await writeZip(entries, testContext()))

async function unpacked(path, output = join(tempFolder(), 'out')) {
  const { ok, outputs, findings } = await extract(path, { env: {}, output })
  expect([ok, outputs]).toEqual([true, [output]])
  return { output, notices: findings.map(({ message }) => message) }
}

test('a package of Apple’s tools comes out as bsdtar expands it', acceptance, async (t) => {
  const { output } = await unpacked(dwtPackage(t))
  const listing = diskListing(output)
  expect(Object.keys(listing).some((path) => path.includes('/Payload/'))).toBe(true)
  const expected = diskListing(expandWithBsdtar(t, dwtPackage(t)))
  // These members record no mode, and bsdtar then gives 777.
  for (const path of Object.keys(expected).filter((one) => !/\/(Payload|Scripts)\//.test(one))) {
    expected[path] = expected[path].replace('file 777', 'file 644')
  }
  expect(listing).toEqual(expected)
})

test('an image comes out as 7-Zip extracts it, with its times', acceptance, async (t) => {
  const { output, notices } = await unpacked(saved(image, 'no-extension'))
  expect(diskListing(output)).toEqual(diskListing(extracted(t, image)))
  for (const name of ['bin', 'bin/tool', 'current']) {
    expect(lstatSync(join(output, name)).mtimeMs).toBe(mtime)
  }
  expect(notices).toEqual([])
})

test('a XIP and an ipa are known by their content', acceptance, async (t) => {
  const cwd = folderOf({ 'Payload/A.app/A': 'code' })
  const archive = (format) => run(t, 'bsdtar', ['-cf', '-', '--format', format, 'Payload'], { cwd })
  const xip = xarOf(t, { Content: pbzxOf(t, archive('odc'), 512), Metadata: '<plist/>' })
  const ipa = join(tempFolder(), 'a.ipa')
  run(t, 'zip', ['-qr', ipa, 'Payload'], { cwd })
  for (const path of [saved(xip, 'a.bin'), ipa]) {
    expect(snapshot((await unpacked(path)).output)).toEqual(snapshot(cwd))
  }
})

describe('a XIP, whose files are written while it is decoded', () => {
  const item = (name, text, mode = 0o100644) => {
    return { name, mode, uid: 0, gid: 0, nlink: 1, mtime: 1, data: bytesSource(Buffer.from(text)) }
  }
  const xipOf = (t, items, edit = (cpio) => cpio) =>
    saved(xarOf(t, { Content: pbzxOf(t, edit(bytesOf(writeCpio(items))), 1 << 16) }), 'a.xip')

  test(
    'gives each its contents, mode and time, across chunks and threads',
    acceptance,
    async (t) => {
      const items = Array.from({ length: 2500 }, (_, at) =>
        item(`./d/e/${1000 + at}`, `${at}`, 0o100444),
      )
      const { output } = await unpacked(xipOf(t, [...items, item('./d/e', '', 0o40750)]))
      const stateOf = (path) => [lstatSync(path).mode & 0o7777, lstatSync(path).mtimeMs]
      const paths = readdirSync(join(output, 'd/e')).map((name) => join(output, 'd/e', name))
      expect(stateOf(join(output, 'd/e'))).toEqual([0o750, 1000])
      expect(paths.map((path) => [readFileSync(path, 'utf8'), ...stateOf(path)])).toEqual(
        items.map((_, at) => [`${at}`, 0o444, 1000]),
      )
    },
  )

  test.for([
    ['file', item('./d/a', 'new'), (path) => readFileSync(path, 'utf8')],
    ['symlink', item('./d/a', 'new', 0o120755), readlinkSync],
  ])('lets a later %s take the place of a file', acceptance, async ([, later, read], t) => {
    const { output } = await unpacked(xipOf(t, [item('./d/a', 'old'), item('./d/b', 'b'), later]))
    expect([read(join(output, 'd/a')), readdirSync(join(output, 'd'))]).toEqual(['new', ['a', 'b']])
  })

  test.for([300, 1900, 30_000])(
    'is refused for a name %i folders deep',
    acceptance,
    async (depth, t) => {
      const top = tempFolder()
      const xip = xipOf(t, [item(`${'a/'.repeat(depth)}f`, '')])
      const extracting = extract(xip, { env: {}, output: join(top, 'out') })
      await expect(extracting).rejects.toMatchObject({ code: 'limit-exceeded' })
      expect(readdirSync(top)).toEqual([])
    },
  )

  test.for([
    ['is cut short', [item('./a', 'a'), item('./b', 'b')], (cpio) => cpio.subarray(0, 170)],
    ['writes through a symlink', [item('./a', '..', 0o120755), item('./a/b', 'b')]],
    ['climbs out', [item('./a', 'a'), item('./../../../b', 'b')]],
  ])('leaves nothing behind if it %s', acceptance, async ([, items, edit], t) => {
    const top = tempFolder()
    const extracting = extract(xipOf(t, items, edit), { env: {}, output: join(top, 'out') })
    await expect(extracting).rejects.toMatchObject({ code: edit ? 'damaged' : 'unsafe-path' })
    expect(readdirSync(top)).toEqual([])
  })
})

test('what is left out is said', async () => {
  const attributes = (name) => new Map([[name, Buffer.from('x')]])
  const odd = treeOf({
    a: file('', { attributes: attributes('com.example.tag') }),
    b: file('', { attributes: attributes('com.example.tag'), mode: 0o6755 }),
    script: file('', { attributes: attributes('com.apple.cs.CodeDirectory') }),
  })
  const { output, notices } = await unpacked(saved(imageOf(volumeOf(odd))))
  expect(lstatSync(join(output, 'b')).mode & 0o7777).toBe(0o755)
  expect(notices).toEqual([
    'Extended attributes and resource forks are not written: a and 1 more',
    'Setuid and setgid bits are not set: b',
    expect.stringMatching(/^Signatures .* unsigned: script$/),
  ])
})

test('a pipe in a payload is passed over, and named', acceptance, async (t) => {
  const cwd = folderOf({ kept: '' })
  run(t, 'mkfifo', ['pipe'], { cwd })
  const Payload = run(t, 'bsdtar', ['-cf', '-', '--format', 'odc', '.'], { cwd })
  const { output, notices } = await unpacked(saved(xarOf(t, { Payload, PackageInfo: '<a/>' })))
  expect(readdirSync(join(output, 'Payload'))).toEqual(['kept'])
  expect(notices).toEqual(['Devices, pipes and sockets are not written: Payload/pipe'])
})

test('a volume that is not read is named', async () => {
  const volume = volumeOf(tree)
  const map = Buffer.alloc(512)
  map.writeUInt16BE(0x55aa, 510)
  for (const index of [0, 1]) {
    map[446 + 16 * index + 4] = 0xaf
    map.writeUInt32LE(1 + (index * volume.length) / 512, 446 + 16 * index + 8)
    map.writeUInt32LE(volume.length / 512, 446 + 16 * index + 12)
  }
  const { notices } = await unpacked(saved(imageOf(Buffer.concat([map, volume, volume]))))
  expect(notices).toEqual(['The image has 2 volumes, and only "Test" is read'])
})

describe('the output folder', () => {
  test('keeps what it holds', async () => {
    const { output } = await unpacked(saved(image), folderOf({ mine: 'mine' }))
    expect(readdirSync(output).sort()).toEqual(['bin', 'current', 'mine', 'secret'])
  })

  test('is made for an empty archive too', async () => {
    const { output } = await unpacked(saved(await zipOf(treeOf({})), 'empty.zip'))
    expect(readdirSync(output)).toEqual([])
  })

  test('gets nothing if a name is taken, even by a symlink', async () => {
    const elsewhere = tempFolder()
    for (const files of [{ secret: 'mine' }, { bin: { target: elsewhere } }]) {
      const output = addFiles(tempFolder(), files)
      const before = snapshot(output)
      await expect(unpacked(saved(image), output)).rejects.toThrow(/there already/)
      expect([snapshot(output), snapshot(elsewhere)]).toEqual([before, {}])
    }
  })

  test('gets nothing if a name is taken while the files are staged', async () => {
    const output = tempFolder()
    const add = async (staging) => {
      await staging.prepareAdditions(tree)
      writeFileSync(join(output, 'secret'), 'mine')
      staging.commit()
    }
    await expect(withStaging(output, signal, add, 'inside')).rejects.toThrow(/there already/)
    expect(readdirSync(output)).toEqual(['secret'])
    expect(readFileSync(join(output, 'secret'), 'utf8')).toBe('mine')
  })

  test('must be named, and be no file', async () => {
    await expect(extract(saved(image), { env: {} })).rejects.toThrow(/needs an output/)
    await expect(unpacked(saved(image), fileWith('a', ''))).rejects.toThrow(/not a folder/)
  })

  test.each([
    ['a name with ..', { '..': folder(), '../escaped': file('') }],
    ['a file below a symlink', { up: link('..'), 'up/escaped': file('') }],
  ])('is not left by %s', async (_, entries) => {
    // Only a listing that ignores the rules of a tree gives such a zip.
    const top = new Map(Object.entries(entries))
    const zip = await zipOf({ list: (directory) => (directory === '' ? top : new Map()) })
    const parent = tempFolder()
    await expect(unpacked(saved(zip), join(parent, 'out'))).rejects.toMatchObject({
      code: 'unsafe-path',
    })
    expect(readdirSync(parent)).toEqual([])
  })
})

const bundle = (name, path) => join(folderOf({ [`${name}/${path}`]: '' }), name)
const flipped = Buffer.from(image).fill(image[100] ^ 1, 100, 101)

test.each([
  [/is encrypted/, 'unsupported', () => fileWith('a.dmg', 'encrcdsa and so on')],
  [/a sparse image/, 'unsupported', () => fileWith('a.sparseimage', 'sprs and so on')],
  [/a sparse bundle/, 'unsupported', () => bundle('a.sparsebundle', 'bands/0')],
  [/old folder-style package/, 'unsupported', () => bundle('a.pkg', 'Contents/Archive.bom')],
  [/cut short/, 'damaged', () => saved(image.subarray(0, -100))],
  [/zlib|checksum|CRC/, 'damaged', () => saved(flipped)],
  [/does not start as a .pkg/, 'damaged', () => fileWith('a.pkg', '<html>')],
  [/not a dmg, pkg/, 'unsupported', () => fileWith('a.txt', '')],
])('a file that cannot be read is named: %s', async (message, code, make) => {
  const [path, output] = [make(), join(tempFolder(), 'out')]
  await expect(unpacked(path, output)).rejects.toMatchObject({ ...refusal(code, message), path })
  expect(existsSync(output)).toBe(false)
})

test('the command reads bzip2 and prints no warning', acceptance, async (t) => {
  const encode = (input) => run(t, 'bzip2', [], { input })
  const path = saved(imageOf(volumeOf(tree), { kind: 'bzip2', encode }))
  const cwd = tempFolder()
  expect(await runCli(['extract', path, '-q', '-o', 'out/'], { cwd })).toMatchObject({
    status: 0,
    stderr: '',
  })
  expect(diskListing(join(cwd, 'out'))).toEqual(diskListing(extracted(t, image)))
})

test('the action takes a glob, and sets the folder as its path', async () => {
  const cwd = folderOf({ 'dist/a.dmg': image })
  const step = await runAction({ command: 'extract', path: 'dist/*.dmg', output: 'out' }, { cwd })
  expect(step).toMatchObject({ status: 0, outputs: { path: 'out' } })
  expect(readFileSync(join(cwd, 'out/current'), 'utf8')).toBe('tool')
})

describe('enough small files for other threads to write some', () => {
  const many = (more = {}) =>
    treeOf({
      locked: folder({ mode: 0o555 }),
      ...Object.fromEntries(
        Array.from({ length: 3000 }, (_, index) => [
          `locked/${1000 + index}`,
          file(`text ${index}`, { mode: index % 2 ? 0o444 : 0o755 }),
        ]),
      ),
      ...more,
    })

  test('come out with their contents, modes and times', async () => {
    const { output } = await unpacked(fileWith('many.zip', await zipOf(many())))
    const stateOf = (path) => [lstatSync(path).mode & 0o777, lstatSync(path).mtimeMs]
    const locked = join(output, 'locked')
    expect(stateOf(locked)).toEqual([0o555, mtime])
    expect(
      readdirSync(locked).map((name) => [
        readFileSync(join(locked, name), 'utf8'),
        ...stateOf(join(locked, name)),
      ]),
    ).toEqual(
      Array.from({ length: 3000 }, (_, index) => [
        `text ${index}`,
        index % 2 ? 0o444 : 0o755,
        mtime,
      ]),
    )
    chmodSync(locked, 0o755)
  })

  test(
    'end the command with the real error if every thread fails at once',
    acceptance,
    async () => {
      const tooLong = Array.from({ length: 2000 }, (_, at) => [
        `z${at}${'x'.repeat(300)}`,
        file(''),
      ])
      const zip = fileWith('many.zip', await zipOf(many(Object.fromEntries(tooLong))))
      const output = tempFolder()
      const { status, json } = await runCli(['extract', zip, '--output', output, '--json'])
      expect([status, json.error.code, readdirSync(output)]).toEqual([2, 'io', []])
    },
  )

  test('leave nothing behind if one cannot be written, and it is named', acceptance, async () => {
    // The first batch that a worker gets starts at the 2,049th file.
    const name = `locked/3100${'x'.repeat(300)}`
    const zip = fileWith('many.zip', await zipOf(many({ [name]: file('text') })))
    const output = tempFolder()
    await expect(extract(zip, { env: {}, output })).rejects.toMatchObject({
      code: 'io',
      message: expect.stringContaining('too long'),
      path: expect.stringContaining(name),
    })
    expect(readdirSync(output)).toEqual([])
  })
})
