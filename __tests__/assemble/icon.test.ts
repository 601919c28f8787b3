import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { icnsFrom } from '../../src/assemble/icon.js'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { fileWith } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, program } from '../support/outside.js'
import { png } from './making.js'

function icns(bytes) {
  const made = icnsFrom(bytesSource(bytes))
  return readBytes(made, 0, made.size)
}

function entriesOf(file) {
  expect(file.readUInt32BE(4)).toBe(file.length)
  const entries = {}
  for (let at = 8; at < file.length; at += file.readUInt32BE(at + 4)) {
    entries[file.toString('latin1', at, at + 4)] = file.subarray(
      at + 8,
      at + file.readUInt32BE(at + 4),
    )
  }
  return entries
}

test('a picture is never scaled up', () => {
  const types = Object.keys(entriesOf(icns(png(200))))
  expect(types).toEqual(['is32', 's8mk', 'il32', 'l8mk', 'ic11', 'ic12', 'ic07'])
})

test('the colour of transparent pixels leaves no fringe', () => {
  const stripes = png(64, 64, (x) => (x % 2 ? [255, 0, 0, 255] : [0, 255, 0, 0]))
  const { data } = PNG.sync.read(entriesOf(icns(stripes)).ic11)
  expect([...data.subarray(0, 4)]).toEqual([255, 0, 0, 128])
})

test('a ready .icns is taken as it is, unless it is cut short', () => {
  const ready = icns(png(32))
  expect(icns(ready)).toEqual(ready)
  expect(() => icns(ready.subarray(0, -1))).toThrow('cut short')
})

test('bytes after the end of a PNG do not matter', () => {
  expect(icns(Buffer.concat([png(32), Buffer.from('\r\n')]))).toEqual(icns(png(32)))
})

test('a PNG with any byte changed, or cut anywhere, is refused', () => {
  const good = png(16)
  // The last four bytes are the checksum of an empty chunk.
  for (let at = 0; at < good.length - 4; at++) {
    const changed = Buffer.from(good)
    changed[at] ^= 0x10
    for (const bytes of [changed, good.subarray(0, at)]) {
      expect(() => icns(bytes), `at ${at}`).toThrow(
        expect.objectContaining({ name: 'MachsealError' }),
      )
    }
  }
})

const drawPictures = `
import sys
from PIL import Image, ImageCms, ImageDraw
def draw(side):
    ramp = Image.linear_gradient('L').resize((side, side))
    alpha = Image.new('L', (side, side))
    ImageDraw.Draw(alpha).ellipse((side // 10, side // 10, side * 9 // 10, side * 9 // 10), 255)
    return Image.merge('RGBA', (ramp, ramp.rotate(90), ramp.rotate(180), alpha))
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile('sRGB')).tobytes()
draw(1024).save(sys.argv[1] + '/colour.png', icc_profile=profile)
draw(300).convert('RGB').convert('P').save(sys.argv[1] + '/palette.png')
draw(128).convert('LA').save(sys.argv[1] + '/grey.png')
`

/** Prints each size, and how far on average its pixels are from those of Pillow's own scaling. */
const compareIcon = `
import json, sys
from PIL import Image, ImageChops, ImageStat
picture, icon = Image.open(sys.argv[1]), Image.open(sys.argv[2])
found = {}
for size in icon.info['sizes']:
    side = size[0] * size[2]
    ours = icon.icns.getimage(size)
    assert ours.size == (side, side)
    assert side <= 32 or ours.info.get('icc_profile') == picture.info.get('icc_profile')
    theirs = picture.convert('RGBA').convert('RGBa').resize((side, side), Image.BOX)
    difference = ImageChops.difference(ours.convert('RGBA').convert('RGBa'), theirs)
    found[f'{size[0]}@{size[2]}'] = max(ImageStat.Stat(difference).mean)
print(json.dumps(found))
`

test('Pillow reads every size, and scales to the same pixels', acceptance, (t) => {
  const python = (...args) => execFileSync(program(t, 'test-python'), ['-c', ...args]).toString()
  const folder = tempFolder()
  python(drawPictures, folder)
  // Pillow's box takes whole pixels, so it differs more where the sides do not divide.
  for (const [name, count, tolerance] of [
    ['colour', 10, 1],
    ['palette', 7, 8],
    ['grey', 5, 1],
  ]) {
    const picture = join(folder, `${name}.png`)
    const icon = fileWith('icon.icns', icns(readFileSync(picture)))
    const differences = Object.values(JSON.parse(python(compareIcon, picture, icon)))
    expect(differences, name).toHaveLength(count)
    expect(Math.max(...differences), name).toBeLessThan(tolerance)
  }
})
