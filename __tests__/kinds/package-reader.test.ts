// @module-tag acceptance
import { chmodSync, linkSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource, readStart, zeroSource } from '../../src/core/source.js'
import { entryAt, fileAt } from '../../src/core/tree.js'
import { encodeAppleDouble } from '../../src/formats/apple-double.js'
import { decodeBom } from '../../src/formats/bom/bom.js'
import { writeCpio } from '../../src/formats/cpio.js'
import { readMembers } from '../../src/formats/xar/members.js'
import { checkXarHeap, readXarSignature } from '../../src/formats/xar/signature.js'
import { readXar } from '../../src/formats/xar/toc.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { isXip, openXip } from '../../src/kinds/xip/reader.js'
import { fileSource } from '../../src/system/files.js'
import { tempFolder, testContext } from '../support/context.js'
import {
  bytesOf,
  diskListing,
  dwtPackage,
  expandWithBsdtar,
  fileEntry,
  folderOf,
  listing,
  pbzxOf,
  run,
  saved,
  signal,
  withToc,
  xarOf,
} from '../support/packages.js'

const context = testContext()
const PackageInfo = '<pkg-info><payload numberOfFiles="0" installKBytes="0"/></pkg-info>'
const open = (bytes) => openPackage(bytesSource(bytes), context)
const component = (t, Payload, options) => xarOf(t, { PackageInfo, Payload }, options)
const textAt = (tree, path) => `${bytesOf(fileAt(tree, path).content)}`
const storedAt = (source, path) =>
  bytesOf(readMembers(readXar(source)).find((member) => member.path === path).data.stored)

function item(name, mode = 0o100644, data = '', more = {}) {
  return {
    name,
    mode,
    uid: 7,
    gid: 8,
    nlink: 1,
    mtime: 9,
    data: bytesSource(Buffer.from(data)),
    ...more,
  }
}
const cpioOf = (...items) => bytesOf(writeCpio([item('.', 0o40755), ...items]))

function variedFolder() {
  const folder = folderOf({ 'bin/tool': 'x'.repeat(5001), 'Café/empty': '', odd: 'abc' })
  chmodSync(join(folder, 'bin/tool'), 0o4750)
  symlinkSync('bin/tool', join(folder, 'link'))
  linkSync(join(folder, 'bin/tool'), join(folder, 'twin'))
  return folder
}

const bsdtarCpio = (t, folder, format) =>
  run(t, 'bsdtar', ['-cf', '-', '--format', format, '.'], { cwd: folder })

describe('reading', () => {
  test("gives the files that bsdtar takes out of Apple's package", async (t) => {
    const { tree, losses } = await openPackage(fileSource(dwtPackage(t)), context)
    const withoutLooseModes = (files) =>
      Object.entries(files)
        .map(([path, text]) => [
          path,
          /(Payload|Scripts)\//.test(path) ? text : text.replace(/ \d+/, ''),
        ])
        .sort()
    // bsdtar makes up 777 for a member that has no mode.
    expect(withoutLooseModes(listing(tree))).toEqual(
      withoutLooseModes(diskListing(expandWithBsdtar(t, dwtPackage(t)))),
    )
    expect(entryAt(tree, 'DynamicWebTWAINServiceSetup.pkg/Scripts/mac.pem')).toMatchObject({
      owner: { uid: 501, gid: 20 },
      mtime: 0o15170072303 * 1000,
    })
    expect(losses).toEqual([])
  })

  const compressors = {
    gzip: (_, plain) => gzipSync(plain),
    raw: (_, plain) => plain,
    bzip2: (t, input) => run(t, 'bzip2', [], { input }),
    xz: (t, input) => run(t, 'xz', [], { input }),
    pbzx: (t, plain) => pbzxOf(t, plain, 1001),
  }
  const forms = Object.keys(compressors).flatMap((name) =>
    ['odc', 'newc'].map((format) => [format, name]),
  )
  test.for(forms)('reads %s in %s, with hard links as one content', async ([format, name], t) => {
    const folder = variedFolder()
    const { tree, losses } = await open(
      component(t, compressors[name](t, bsdtarCpio(t, folder, format))),
    )
    expect(listing(tree, 'Payload')).toEqual(diskListing(folder))
    expect(fileAt(tree, 'Payload/twin').content).toBe(fileAt(tree, 'Payload/bin/tool').content)
    expect(losses.map((loss) => loss.matters)).toEqual(name === 'gzip' ? [false] : [false, false])
  })

  test("reads GNU cpio's archive, with children before their folders", async (t) => {
    const folder = variedFolder()
    const input = run(t, 'find', ['.', '-depth'], { cwd: folder })
    const { tree } = await open(
      component(t, run(t, 'cpio', ['-o', '-H', 'crc'], { cwd: folder, input })),
    )
    expect(listing(tree, 'Payload')).toEqual(diskListing(folder))
  })

  test.for(['gzip', 'bzip2', 'xz'])(
    'reads members that xar itself compressed with %s',
    async (name, t) => {
      const { tree } = await open(
        component(t, gzipSync(cpioOf(item('./a', 0o100644, 'A'))), `compression=${name}`),
      )
      expect([textAt(tree, 'Payload/a'), textAt(tree, 'PackageInfo')]).toEqual(['A', PackageInfo])
    },
  )

  test('reads and keeps members that are links or have attributes', async (t) => {
    const folder = folderOf({ PackageInfo, a: 'first' })
    symlinkSync('a', join(folder, 'link'))
    linkSync(join(folder, 'a'), join(folder, 'twin'))
    const path = join(tempFolder(), 'made.pkg')
    run(t, 'bsdtar', ['-cf', path, '--format', 'xar', 'PackageInfo', 'a', 'link', 'twin'], {
      cwd: folder,
    })
    const withAttribute = withToc(readFileSync(path), (toc) =>
      toc.replace(/<data>(.*?)<\/data>/s, '$&<ea><name>copy</name>$1</ea>'),
    )
    const { tree, rewrite } = await open(withAttribute)
    expect(listing(tree)).toEqual(diskListing(folder))
    const draft = new Draft(tree)
    draft.put('PackageInfo', fileEntry('<pkg-info/>'))
    draft.put('more', entryAt(tree, 'link'))
    const result = await rewrite(draft, context)
    expect(diskListing(expandWithBsdtar(t, saved(result)))).toEqual(listing(draft))
    const { attributes } = entryAt((await openPackage(result, context)).tree, 'PackageInfo')
    expect(`${attributes.get('copy')}`).toBe(PackageInfo)
  })

  test('leaves a resource named Scripts as a file', async (t) => {
    const { tree } = await open(xarOf(t, { Distribution: '<a/>', 'Resources/Scripts': 'text' }))
    expect(textAt(tree, 'Resources/Scripts')).toBe('text')
  })

  test('opens a XIP, and tells it from a package', async (t) => {
    const folder = variedFolder()
    const Content = pbzxOf(t, bsdtarCpio(t, folder, 'odc'), 777)
    const xip = bytesSource(xarOf(t, { Content, Metadata: '<plist/>' }))
    expect([isXip(xip), isXip(bytesSource(component(t, cpioOf())))]).toEqual([true, false])
    expect(listing(await openXip(xip, context))).toEqual(diskListing(folder))
    await expect(openPackage(xip, context)).rejects.toThrow(/not an installer package/)
  })
})

describe('rewriting', () => {
  const folder = 'DynamicWebTWAINServiceSetup.pkg'

  test('with no change drops only the signature and the ticket', async (t) => {
    const source = fileSource(dwtPackage(t))
    const { tree, rewrite } = await openPackage(source, context)
    const result = await rewrite(new Draft(tree), context)
    expect(readXarSignature(result)).toMatchObject({
      rsa: undefined,
      cms: undefined,
      ticket: undefined,
    })
    for (const { path } of readMembers(readXar(source)).filter(({ data }) => data)) {
      expect(storedAt(result, path).equals(storedAt(source, path))).toBe(true)
    }
  })

  test('a changed Payload keeps the rest, and gets a new Bom and sizes', async (t) => {
    const source = fileSource(dwtPackage(t))
    const { tree, rewrite } = await openPackage(source, context)
    const draft = new Draft(tree)
    draft.put(`${folder}/Payload/x86_64.zip`, fileEntry('z'.repeat(4000)))
    draft.put(`${folder}/Payload/new/file`, fileEntry('new'))
    draft.remove(`${folder}/Payload/InstallScripts/mac.pem`)
    draft.remove('Resources/packagemark.png')
    draft.put('Resources/Lisez-moi é.txt', fileEntry('Bonjour'))
    const result = await rewrite(draft, context)
    expect(await checkXarHeap(result, signal)).toEqual([])
    expect(storedAt(result, `${folder}/Scripts`)).toEqual(storedAt(source, `${folder}/Scripts`))

    const expanded = expandWithBsdtar(t, saved(result))
    const read = (path) => readFileSync(join(expanded, path))
    expect(diskListing(join(expanded, folder, 'Payload'))).toEqual(
      listing(draft, `${folder}/Payload`),
    )
    expect(Object.keys(diskListing(join(expanded, 'Resources')))).toEqual([
      'Lisez-moi é.txt',
      'license.rtf',
      'packagemark2.png',
    ])
    for (const path of ['Distribution', `${folder}/PackageInfo`]) {
      const corrected = textAt(tree, path)
        .replace('"30829"', '"14"')
        .replace('Files="9"', 'Files="10"')
      expect(`${read(path)}`.trim()).toBe(corrected.trim())
    }
    const bom = decodeBom(read(`${folder}/Bom`))
    const names = `${run(t, 'bsdtar', ['-tf', '-'], { input: storedAt(result, `${folder}/Payload`) })}`
    expect([...bom.keys()].sort()).toEqual(names.trim().split('\n').sort())
    expect(bom.get('./x86_64.zip').size).toBe(4000)
  })

  test('keeps order, owners and attributes', async (t) => {
    const attributes = new Map([['com.apple.cs.CodeDirectory', Buffer.from('signed')]])
    const original = cpioOf(
      item('./z', 0o100600, 'old', { uid: 501 }),
      item('./._z', 0o100644, encodeAppleDouble(attributes), { uid: 501 }),
      item('./a', 0o120755, 'z'),
    )
    const { tree, rewrite } = await open(component(t, gzipSync(original)))
    expect([...tree.list('Payload').keys()]).toEqual(['z', 'a'])
    const draft = new Draft(tree)
    draft.put('Payload/z', {
      ...entryAt(tree, 'Payload/z'),
      owner: undefined,
      content: zeroSource(2),
    })
    draft.put('Payload/added', fileEntry(''))
    const result = await rewrite(draft, context)
    const input = gunzipSync(storedAt(result, 'Payload'))
    const rows = `${run(t, 'cpio', ['-itvn'], { input })}`
      .trim()
      .split('\n')
      .map((row) => row.split(/ +/))
    expect(rows.map((row) => [row[0], row[2], row[3], row[8]].join(' '))).toEqual([
      'drwxr-xr-x 7 8 .',
      '-rw------- 501 8 ./z',
      '-rw-r--r-- 501 8 ./._z',
      'lrwxr-xr-x 7 8 ./a',
      '-rw-r--r-- 7 8 ./added',
    ])
    const reopened = await openPackage(result, context)
    expect(entryAt(reopened.tree, 'Payload/z').attributes).toEqual(attributes)
  })

  test('corrects a Distribution however it is saved, and only for the changed component', async (t) => {
    const xml = (encoding, size) =>
      `<?xml version="1.0" encoding="${encoding}"?>\n<d><!-- é --><script><![CDATA[a < b]]></script>
<pkg-ref id="a" installKBytes="${size}"/><pkg-ref id="a">#My%20App.pkg</pkg-ref>
<pkg-ref id="b" installKBytes="77">#b.pkg</pkg-ref></d>\n`
    const Distribution = Buffer.from(
      `\ufeff${xml('UTF-16', 0).replaceAll('\n', '\r\n')}`,
      'utf16le',
    )
    const files = {
      Distribution,
      'My App.pkg/PackageInfo': PackageInfo,
      'My App.pkg/Payload': cpioOf(),
    }
    const { tree, rewrite } = await open(xarOf(t, files))
    const draft = new Draft(tree)
    draft.put('My App.pkg/Payload/a', fileEntry('x'.repeat(2000)))
    const reopened = await openPackage(await rewrite(draft, context), context)
    expect(textAt(reopened.tree, 'Distribution')).toBe(xml('UTF-8', 2))
  })

  test('says that a pipe cannot be kept, and refuses to drop it', async (t) => {
    const { tree, losses, rewrite } = await open(
      component(t, gzipSync(cpioOf(item('./pipe', 0o10644)))),
    )
    expect(losses).toEqual([{ message: expect.stringContaining('Payload/pipe'), matters: true }])
    const draft = new Draft(tree)
    draft.put('Payload/a', fileEntry(''))
    await expect(rewrite(draft, context)).rejects.toMatchObject({ path: 'Payload/pipe' })
  })

  test('notices that the file has changed since it was opened', async (t) => {
    let bytes = xarOf(t, { PackageInfo, a: 'one' })
    const other = withToc(bytes, (toc) => toc.replace('<name>a<', '<name>b<'))
    const source = {
      get size() {
        return bytes.length
      },
      readInto: (target, at) => bytesSource(bytes).readInto(target, at),
    }
    const { tree, rewrite } = await openPackage(source, context)
    bytes = other
    await expect(rewrite(tree, context)).rejects.toMatchObject({ code: 'input-changed' })
  })
})

describe('bad input', () => {
  const link = item('./a', 0o120755, '/tmp')
  const claim = readStart(
    writeCpio([item('./big', 0o100644, '', { data: zeroSource(7 * 2 ** 30) })]),
    999,
  )
  const payloads = {
    'a name with ..': [cpioOf(item('./a/../../b')), 'unsafe-path', /outside its folder/],
    'an absolute name': [cpioOf(item('/etc/b')), 'unsafe-path', /outside its folder/],
    'a file below a symlink': [cpioOf(link, item('./a/b')), 'unsafe-path', /below a symlink/],
    'a symlink over a folder': [cpioOf(item('./a/b'), link), 'damaged', /both a folder and/],
    'a root that is a symlink': [cpioOf({ ...link, name: '.' }), 'damaged', /both a folder and/],
    'a short archive': [cpioOf(item('./a')).subarray(0, 100), 'damaged', /cut short/],
    'a short gzip stream': [gzipSync(cpioOf()).subarray(0, -4), 'damaged', /gzip data is damaged/],
    'gzip of something else': [gzipSync('plain text'), 'damaged', /not a cpio/],
    'an Apple Archive': [gzipSync('AA01 and more'), 'unsupported', /Apple Archive/],
    'an unknown encoding': [Buffer.from('pbze....'), 'unsupported', /unknown encoding.*pbze/],
    'a file that is a bomb': [gzipSync(claim), 'limit-exceeded', /times their/],
    'a pbzx bomb': [
      Buffer.from(`70627a78${'0'.repeat(16)}${'0000010000000000'.padEnd(32, '0')}`, 'hex'),
      'limit-exceeded',
      /unpacked/,
    ],
  }
  test.for(Object.keys(payloads))('refuses a Payload with %s', async (name, t) => {
    const [payload, code, message] = payloads[name]
    await expect(open(component(t, payload))).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    })
  })

  const edits = {
    'a name with ..': ['<name>a<', '<name>..<', 'unsafe-path', /unsafe name/],
    'a name with a slash': ['<name>a<', '<name>/a<', 'unsafe-path', /unsafe name/],
    'one name twice': ['<name>a<', '<name>PackageInfo<', 'damaged', /listed twice/],
    'two names': ['<name>a<', '<name>b</name><name>a<', 'damaged', /two names/],
    'an unknown encoding': ['x-gzip', 'x-lzip', 'unsupported', /unknown encoding.*x-lzip/],
    'a wrong size': ['<size>5<', '<size>4<', 'damaged', /stated size/],
    'a wrong stored checksum': [/(<archived-checksum[^>]*>)./, '$1x', 'damaged', /checksum/],
    'a wrong plain checksum': [/(<extracted-checksum[^>]*>)./, '$1x', 'damaged', /checksum/],
    'a bomb': ['<size>5<', '<size>5000000000<', 'limit-exceeded', /times their/],
    'a segmented payload': ['<name>a<', '<name>LargeSegmentedPayload<', 'unsupported', /segmented/],
  }
  test.for(Object.keys(edits))('refuses a member with %s', async (name, t) => {
    const [from, to, code, message] = edits[name]
    const bytes = withToc(xarOf(t, { PackageInfo, a: 'first' }, 'compression=gzip'), (toc) =>
      toc.replace(from, to),
    )
    await expect(open(bytes)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    })
  })

  test.for(['odc', 'newc', 'pbzx'])(
    'a damaged %s Payload raises only our error',
    async (form, t) => {
      const plain = bsdtarCpio(t, variedFolder(), form === 'newc' ? form : 'odc')
      const payload = form === 'pbzx' ? pbzxOf(t, plain, 4000) : plain
      const good = component(t, payload, 'compression=none,checksum=none')
      const places = [...payload.keys()].filter(
        (at) => ![0, 120].includes(payload[at]) || form === 'pbzx',
      )
      const check = async (at, value) => {
        const bytes = Buffer.from(good)
        bytes[good.indexOf(payload) + at] = value
        await open(bytes)
          .then(({ tree }) => listing(tree))
          .catch((error) => expect(error).toBeInstanceOf(MachsealError))
      }
      const values = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('017./')))
      await fc.assert(fc.asyncProperty(fc.constantFrom(...places), values, check), {
        seed: 1,
        numRuns: 120,
      })
    },
  )
})
