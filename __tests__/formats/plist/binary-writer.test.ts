import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeBinaryPlist, parsePlist } from '../../../src/formats/plist/plist.js'
import { python, saved } from '../../support/disk-image.js'
import { acceptance } from '../../support/outside.js'

test("Python's plistlib reads every kind of value", acceptance, (t) => {
  const plist = encodeBinaryPlist(
    new Map([
      ['integers', [0n, 255n, 256n, 65536n, 2n ** 32n, -1n, 2n ** 64n - 1n]],
      ['others', [1, true, false, 'Café 😀', Buffer.from('ab'), new Date('2024-02-29T12:00Z')]],
      ['many', Array.from({ length: 300 }, (_, index) => `item ${index}`)],
    ]),
  )
  const script = `import plistlib
value = plistlib.load(open(sys.argv[1], 'rb'))
print(json.dumps([repr(value['integers']), repr(value['others']), value['many'][299]]))`
  expect(python(t, script, saved(plist))).toEqual([
    '[0, 255, 256, 65536, 4294967296, -1, 18446744073709551615]',
    "[1.0, True, False, 'Café 😀', b'ab', datetime.datetime(2024, 2, 29, 12, 0)]",
    'item 299',
  ])
})

test('any value reads back', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.string({ unit: 'grapheme' }),
      fc.boolean(),
      fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n),
      fc.double(),
      fc.array(tie('value')),
      fc.array(fc.tuple(fc.string(), tie('value'))).map((entries) => new Map(entries)),
    ),
  }))
  fc.assert(
    fc.property(value, (plist) => {
      expect(parsePlist(encodeBinaryPlist(plist))).toEqual(plist)
    }),
    { seed: 1 },
  )
})
