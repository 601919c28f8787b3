import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { PNG } from 'pngjs'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { fileAt } from '../../src/core/tree.js'
import { uint16s, uint32s } from '../../src/formats/fields.js'
import { encodeTiff, pictureFormatOf, readPicture } from '../../src/formats/finder/pictures.js'
import { readTrailer } from '../../src/formats/udif/trailer.js'
import { package as pack, release, verify } from '../../src/index.js'
import { backgroundOf } from '../../src/kinds/dmg/background.js'
import { licenseResources } from '../../src/kinds/dmg/license.js'
import { readResources } from '../../src/kinds/dmg/sectors.js'
import { layOutWindow } from '../../src/kinds/dmg/window.js'
import { unusedOptionFindings } from '../../src/release/products/unused-options.js'
import { addFiles, demoApp, link } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { extracted, openImage, python } from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { bytesOf, run } from '../support/packages.js'
import { releaseSetup } from '../support/releasing.js'

function png(width, height) {
  const data = Buffer.from(Array.from({ length: 4 * width * height }, (_, at) => at * 7))
  return PNG.sync.write({ width, height, data })
}

/** The headers of a JPEG, with an empty scan. */
const jpeg = (width, height) =>
  Buffer.concat([
    uint16s(0xffd8, 0xffc2, 11),
    Buffer.of(8),
    uint16s(height, width, 0x0101, 0x1100, 0xffda, 2, 0xffd9),
  ])

const named = (name, bytes) => ({ name, label: name, content: bytesSource(bytes) })

/** Packs Demo.app, or `input`, in a folder that has `files`. */
async function packed(files, options, input = 'Demo.app') {
  const entries = Object.entries(files).map(([name, bytes]) => [
    name,
    Buffer.isBuffer(bytes) ? { bytes } : bytes,
  ])
  const cwd = addFiles(dirname(demoApp()), Object.fromEntries(entries))
  const paths = ['background', 'volumeIcon', 'dmgLicense', 'extraFile']
    .filter((name) => options[name])
    .map((name) => [name, resolve(cwd, options[name])])
  const settings = {
    env: {},
    output: join(cwd, 'out.dmg'),
    ...options,
    ...Object.fromEntries(paths),
  }
  const { findings } = await pack(resolve(cwd, input), settings)
  const image = readFileSync(join(cwd, 'out.dmg'))
  return { cwd, findings, image, tree: (await openImage(image)).tree }
}

function resourcesOf(image) {
  const source = bytesSource(image)
  return readResources(source, readTrailer(source)).extras
}

describe('a licence', () => {
  const textOf = (file) => {
    const [type, [resource]] = [...licenseResources(Buffer.from(file))].at(-1)
    return [type, Buffer.from(resource.get('Data')).toString('latin1')]
  }
  const text = 'Be {kind}.\n\n\tA \\ B\n'

  test.each([
    ['UTF-8', text],
    ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('in ASCII stays plain text when it is saved with %s', (_, file) => {
    expect(textOf(file)).toEqual(['TEXT', text])
  })

  test('with other characters becomes RTF', () => {
    const [type, rtf] = textOf('© {x}\\\n😀')
    expect(type).toBe('RTF ')
    expect(rtf).toContain(' {\\uc1\\u169?} \\{x\\}\\\\\\par\n{\\uc1\\u-10179?\\u-8704?}}')
  })

  test('in RTF keeps its bytes, but for raw Unicode', () => {
    const ansi = "{\\rtf1\\ansi caf\xe9 \\'a9 \\{}"
    expect(textOf(Buffer.from(ansi, 'latin1'))).toEqual(['RTF ', ansi])
    expect(textOf('\ufeff{\\rtf1 é}')).toEqual(['RTF ', '{\\rtf1 {\\uc1\\u233?}}'])
  })

  test.each([
    [' \r\n', /is empty/],
    ['%PDF-1.7\n', /such a document/],
    ['PK\x03\x04\x14\0', /such a document/],
    ['<!DOCTYPE html><p>Terms', /HTML/],
    ['{\\rtf1 {\\b Terms}', /cut short/],
    [Buffer.from('Terms', 'utf16le'), /UTF-16 without a mark/],
    [Buffer.from('\xa9 Acme', 'latin1'), /not UTF-8/],
  ])('that would be shown wrongly is refused: %#', (file, message) => {
    expect(() => textOf(file)).toThrow(message)
  })

  test('outlasts signing, stapling and packing again', async () => {
    const { image, cwd } = await packed({ EULA: 'Grüße' }, { dmgLicense: 'EULA' })
    const resources = resourcesOf(image)
    expect([...resources.keys()].sort()).toEqual(['LPic', 'RTF ', 'STR#'])
    const { options } = await releaseSetup()
    const path = join(cwd, 'out.dmg')
    expect(await release(path, options)).toMatchObject({ ok: true })
    const { items } = await verify(path, options)
    expect(items[0]).toMatchObject({ kind: 'disk-image', stapled: true })
    const released = readFileSync(path)
    const seal = 'Demo.app/Contents/_CodeSignature/CodeResources'
    expect(fileAt((await openImage(released)).tree, seal)).toBeDefined()
    expect(resourcesOf(released)).toEqual(resources)
  })

  test('has the resources that dmgbuild gives it, and its text', acceptance, async (t) => {
    const words = 'Grüße, “Привет” 日本語 😀 {a} \\par\n\tEnd'
    const { cwd } = await packed({ EULA: words }, { dmgLicense: 'EULA' })
    const script = `import plistlib, struct
from dmgbuild.licensing import build_license
from striprtf.striprtf import rtf_to_text
image = open(sys.argv[1], 'rb').read()
start, length = struct.unpack('>QQ', image[-296:-280])
ours = plistlib.loads(image[start:start + length])['resource-fork']
rtf, rest, labels = ours['RTF '][0]['Data'], ours['STR#'][0]['Data'][2:], []
while rest:
    labels.append(rest[1:1 + rest[0]].decode())
    rest = rest[1 + rest[0]:]
theirs = build_license({'licenses': {'en_US': rtf}, 'buttons': {'en_US': labels}})
# dmgbuild puts a resource ID where the default language belongs.
theirs['LPic'][0]['Data'] = bytes(2) + theirs['LPic'][0]['Data'][2:]
text = rtf_to_text(rtf.decode('ascii')).encode('utf-16', 'surrogatepass').decode('utf-16')
print(json.dumps([[ours[kind] == theirs[kind] for kind in ('LPic', 'STR#', 'RTF ')], text]))`
    expect(python(t, script, join(cwd, 'out.dmg'))).toEqual([[true, true, true], words])
    run(t, '7zz', ['t', join(cwd, 'out.dmg')])
  })
})

describe('a background', () => {
  test.each([
    ['w.png', { 'w.png': png(30, 20), 'w@2x.png': png(60, 40) }, 'w.tiff'],
    ['w@2x.png', { 'w.png': png(30, 20), 'w@2x.png': png(60, 40) }, 'w.tiff'],
    ['w@2x.png', { 'w@2x.png': png(60, 40) }, 'w.tiff'],
    ['w.jpg', { 'w.jpg': jpeg(30, 20), 'w@2x.jpg': jpeg(60, 40) }, 'w@2x.jpg'],
    ['w.jpg', { 'w.jpg': jpeg(30, 20) }, 'w.jpg'],
  ])('gives the window its size and a title bar: %s %#', async (background, files, name) => {
    const { tree, findings } = await packed(files, { background })
    expect(findings).toEqual([])
    expect([...tree.list('.background').keys()]).toEqual([name])
    expect(bytesOf(fileAt(tree, '.DS_Store').content).includes('{30, 48}}')).toBe(true)
  })

  test.each([
    [380, 408],
    [402, 408],
    [500, 500],
    [300, 300],
  ])('of 380 points makes a window of %i one of %i', (height, expected) => {
    const background = { size: { width: 540, height: 380 } }
    const { size } = layOutWindow([], { background, windowSize: { width: 540, height } })
    expect(size).toEqual({ width: 540, height: expected })
  })

  test('whose twin has the wrong size is used alone, with a warning', async () => {
    const files = { 'w.png': png(30, 20), 'w@2x.png': png(60, 60) }
    const { tree, findings } = await packed(files, { background: 'w.png' })
    expect([...tree.list('.background').keys()]).toEqual(['w.png'])
    expect(findings).toMatchObject([
      { code: 'doubtful-layout', message: expect.stringContaining('60x60 pixels are not twice') },
    ])
  })

  test.each([
    [Buffer.from('version https://git-lfs.github.com/spec/v1\n'), /not a picture/],
    [Buffer.alloc(0), /not a picture/],
    [png(30, 20).subarray(0, -20), /cut short/],
    [jpeg(30, 20).subarray(0, -2), /cut short/],
  ])('that is no whole picture is refused: %#', async (bytes, message) => {
    await expect(packed({ 'w.png': bytes }, { background: 'w.png' })).rejects.toThrow(message)
  })

  test('that would unpack to gigabytes is refused', () => {
    const bomb = Buffer.from(png(1, 1))
    uint32s(30000, 30000).copy(bomb, 16)
    expect(() => backgroundOf(undefined, named('w@2x.png', bomb))).toThrow(/More than/)
  })

  test('that is damaged gives a size or an error of ours', () => {
    const tiff = encodeTiff([{ width: 1, height: 1, dpi: 144, pixels: deflateSync('') }])
    const seeds = fc.constantFrom(png(2, 2), jpeg(2, 2), tiff)
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 })
    const property = fc.property(seeds, edits, fc.nat(20), (seed, changes, cut) => {
      const bytes = Buffer.from(seed.subarray(0, seed.length - (cut > 10 ? cut - 10 : 0)))
      for (const [at, value] of changes) bytes[at % bytes.length] = value
      const format = pictureFormatOf(bytes)
      try {
        if (format) expect(readPicture(bytes, format).width).toBeGreaterThan(0)
      } catch (error) {
        expect(error).toBeInstanceOf(MachsealError)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })

  test('has the size that Pillow saved it with', acceptance, (t) => {
    const folder = tempFolder()
    const script = `from PIL import Image
picture = Image.new('RGB', (600, 400))
def exif(fields):
    made = Image.Exif()
    made.update(fields)
    return made
files = {
    'a.jpg': {}, 'b.jpg': {'dpi': (144, 144), 'progressive': True},
    'c.jpg': {'exif': exif({282: 144, 283: 144, 296: 2})}, 'd.jpg': {'exif': exif({274: 6})},
    'e.png': {'dpi': (144, 144)}, 'f.tiff': {}, 'g.gif': {}, 'h.bmp': {'dpi': (72, 72)},
    'i.tiff': {'dpi': (144, 144), 'compression': 'tiff_lzw'}}
for name, options in files.items():
    picture.save(sys.argv[1] + '/' + name, **options)
print(json.dumps(list(files)))`
    const sizes = python(t, script, folder).map((name) => {
      const { size } = backgroundOf(named(name, readFileSync(join(folder, name))))
      return `${size.width}x${size.height}`
    })
    const [whole, half] = ['600x400', '300x200']
    expect(sizes).toEqual([whole, half, half, '400x600', half, whole, whole, whole, half])
  })

  test.for([
    ['png', 'w.tiff', [72, 144]],
    ['jpg', 'w@2x.jpg', [144]],
  ])('of two .%s files keeps their pixels', acceptance, async ([extension, name, dpis], t) => {
    const art = tempFolder()
    const draw = `from PIL import Image, ImageCms
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
large = Image.effect_mandelbrot((122, 82), (-2, -1, 1, 1), 50).convert('RGB')
small = large.resize((61, 41))
large.save(sys.argv[1] + '/w@2x.${extension}', icc_profile=profile, dpi=(96, 96))
(small.convert('P') if '${extension}' == 'png' else small).save(sys.argv[1] + '/w.${extension}')
print('null')`
    python(t, draw, art)
    const { image } = await packed({}, { background: join(art, `w.${extension}`) })
    const volume = extracted(t, image, 'Demo')
    const compare = `import ds_store, mac_alias
from PIL import Image, ImageSequence
store = ds_store.DSStore.open(sys.argv[1] + '/.DS_Store', 'r')
path = mac_alias.Alias.from_bytes(store['.']['icvp']['backgroundImageAlias']).target.posix_path
dpis = []
for page in ImageSequence.Iterator(Image.open(sys.argv[1] + path)):
    dpis.append(round(page.info['dpi'][0]))
    given = Image.open(sys.argv[2] + ('/w@2x' if dpis[-1] == 144 else '/w') + '.${extension}')
    assert page.convert('RGBA').tobytes() == given.convert('RGBA').tobytes()
    assert page.info.get('icc_profile') == given.info.get('icc_profile')
print(json.dumps([path, dpis, store['.']['bwsp']['WindowBounds']]))`
    expect(python(t, compare, volume, art)).toEqual([
      `/.background/${name}`,
      dpis,
      '{{200, 200}, {61, 69}}',
    ])
  })
})

test('an icon outside the window gets a warning, unless its file is hidden', async () => {
  const iconPosition = ['Demo.app=100,390', 'Applications=639,100', '.notes=900,900']
  const { findings } = await packed({ '.notes': '' }, { iconPosition, extraFile: '.notes' })
  expect(findings).toMatchObject([
    { code: 'doubtful-layout', message: expect.stringMatching(/"Demo.app" at 100,390.*640x372/) },
  ])
})

test('a PNG serves as the icon of the volume', async () => {
  const { tree } = await packed({ 'icon.png': png(32, 32) }, { volumeIcon: 'icon.png' })
  expect(bytesOf(fileAt(tree, '.VolumeIcon.icns').content).toString('latin1', 0, 4)).toBe('icns')
})

test.each([
  [{ 'ABOUT.txt': '' }, ['ABOUT.txt', 'Applications']],
  [{ 'Drag here': link('/Applications') }, ['Drag here']],
  [{ 'Install.pkg': '' }, ['Install.pkg']],
])(
  'an app in a folder gets one link to Applications, if it is to be dragged: %#',
  async (files, names) => {
    const { tree } = await packed({}, {}, addFiles(dirname(demoApp()), files))
    expect([...tree.list('').keys()].sort()).toEqual(['.DS_Store', 'Demo.app', ...names].sort())
  },
)

test('options for a format that is not built get one warning', () => {
  const settings = { background: 'w.png', iconSize: 64, extraFile: [], pkgTitle: 'Demo' }
  expect(unusedOptionFindings(settings, ['pkg', 'zip'], 'Demo.app')).toMatchObject([
    { severity: 'warning', message: 'No dmg is built, so nothing uses --background, --icon-size' },
  ])
  expect(unusedOptionFindings(settings, ['dmg', 'pkg'], 'Demo.app')).toEqual([])
})
