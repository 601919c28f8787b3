// @module-tag acceptance
import { expect, test } from 'vitest'
import { foldName, hfsName, storedName } from '../../../src/formats/hfs/layout.js'
import { expectSound, python, saved, volumeOf } from '../../support/disk-image.js'
import { file } from '../../support/zip.js'

const basicPlane = Array.from({ length: 0xffff }, (_, index) => String.fromCharCode(index + 1))
const characters = basicPlane.filter((character) => character.isWellFormed())

test('decomposes as Unicode 3.2 does, but for the ranges that HFS+ leaves alone', (t) => {
  const script = `from unicodedata import ucd_3_2_0 as ucd
kept = lambda n: 0x2000 <= n <= 0x2fff or 0xd800 <= n <= 0xdfff or 0xf900 <= n <= 0xfaff
pairs = [(chr(n), ucd.normalize('NFD', chr(n))) for n in range(1, 0x10000) if not kept(n)]
print(json.dumps({before: after for before, after in pairs if before != after}))`
  const changed = characters.filter((character) => hfsName(character) !== character)
  expect(Object.fromEntries(changed.map((c) => [c, hfsName(c)]))).toEqual(python(t, script))
  expect(hfsName('Café \u2126 \u{2f800}:')).toBe('Cafe\u0301 \u2126 \u{2f800}:')
})

test("orders every character as Apple's fsck does", (t) => {
  // Upper case comes last among the names that fold alike, so it is the one that stays.
  const names = new Map()
  for (const character of characters.filter((c) => c !== '/')) {
    const name = `a${character}z`
    const key = foldName(storedName(name))
    if (!names.has(key) || key !== storedName(name)) names.set(key, name)
  }
  const listing = new Map([...names.values()].map((name) => [name, file('')]))
  expect(listing.size).toBeGreaterThan(62_000)
  expectSound(t, saved(volumeOf({ list: () => listing })))
})
