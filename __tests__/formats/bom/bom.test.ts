import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../../src/core/error.js'
import { bytesSource } from '../../../src/core/source.js'
import { entryAt, fileAt } from '../../../src/core/tree.js'
import { cksum, decodeBom, encodeBom, nameOnlyFolder } from '../../../src/formats/bom/bom.js'
import { StoreReader } from '../../../src/formats/bom/store.js'
import { describePayload, listPayload, totalsOf } from '../../../src/kinds/pkg/payload.js'
import { openPackage } from '../../../src/kinds/pkg/reader.js'
import { fileSource } from '../../../src/system/files.js'
import { testContext } from '../../support/context.js'
import { acceptance } from '../../support/outside.js'
import { bytesOf, dwtPackage, run, signal } from '../../support/packages.js'
import { sweep } from '../../support/sweeps.js'

const file = {
  ...nameOnlyFolder,
  kind: 'file',
  mode: 0o100644,
  uid: 501,
  gid: 20,
  mtime: 9,
  size: 3,
}
const slice = { cpuType: 0x100000c, cpuSubtype: 0x80000002, size: 5, checksum: 0xffffffff }

function bomOf(count) {
  return new Map([
    ['.', nameOnlyFolder],
    ['./é', { ...nameOnlyFolder, mode: 0o40755 }],
    ['./é/link', { ...file, kind: 'symlink', mode: 0o120755, target: '../ü' }],
    ['./thin', { ...file, slices: [slice] }],
    ['./fat', { ...file, slices: [slice, slice, slice] }],
    ['./large', { ...file, size: 5 * 2 ** 30 }],
    ...Array.from({ length: count }, (_, index) => [`./é/${index}`, { ...file, checksum: index }]),
  ])
}

test(
  "the Bom built from Apple's Payload has the records and the blocks of Apple's",
  acceptance,
  async (t) => {
    const { tree } = await openPackage(fileSource(dwtPackage(t)), testContext())
    const component = 'DynamicWebTWAINServiceSetup.pkg'
    const apples = bytesOf(fileAt(tree, `${component}/Bom`).content)
    const folder = `${component}/Payload`
    const items = listPayload({ tree, folder, root: entryAt(tree, folder) })
    const built = await describePayload(items, () => undefined, signal)
    expect(built.size).toBe(9)
    expect(built).toEqual(decodeBom(apples))
    expect(totalsOf(built)).toEqual({ numberOfFiles: 9, installKBytes: 30828 })

    // Apple's later blocks are leftovers that nothing refers to.
    const blocks = (bytes) =>
      Array.from({ length: 10 + 3 * 9 }, (_, index) =>
        bytesOf(new StoreReader(bytes).block(index + 1)),
      )
    expect(blocks(encodeBom(built))).toEqual(blocks(apples))
  },
)

function expectToReadBack(count) {
  const bom = bomOf(count)
  const decoded = decodeBom(encodeBom(bom))
  const text = (records) => [...bom.keys()].map((path) => JSON.stringify(records.get(path))).join()
  expect(decoded.size).toBe(bom.size)
  expect(text(decoded) === text(bom)).toBe(true)
}

test.for([0, 250, 251])('a Bom of %i more paths reads back', expectToReadBack)
test('a Bom of 66000 more paths reads back', acceptance, () => expectToReadBack(66_000))

sweep('a damaged Bom raises only our error', 2000, (numRuns) => {
  const good = encodeBom(bomOf(3))
  const used = [...good.keys()].filter((at) => good.subarray(at, at + 4).some(Boolean))
  const check = (at, value) => {
    try {
      decodeBom(Buffer.from(good).fill(value, at, at + 1))
    } catch (error) {
      expect(error).toBeInstanceOf(MachsealError)
    }
  }
  fc.assert(fc.property(fc.constantFrom(...used), fc.nat(255), check), { seed: 1, numRuns })
})

test('the checksum is that of cksum', acceptance, async (t) => {
  for (const size of [0, 1, 7, 8, 9, 256, 65_537, 3_000_001]) {
    const input = createHash('shake128', { outputLength: size }).digest()
    const expected = Number.parseInt(`${run(t, 'cksum', [], { input })}`, 10)
    expect(await cksum(bytesSource(input), signal)).toBe(expected)
  }
})
