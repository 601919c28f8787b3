import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource, readStart } from '../../src/core/source.js'
import { readAsar } from '../../src/formats/asar.js'
import { fileSource } from '../../src/system/files.js'
import { asarOf } from '../support/linkage.js'
import { acceptance, sample } from '../support/outside.js'

const seeded = { seed: 1, numRuns: 300 }
const bytesOf = (source) => readStart(source, source.size)

test('reads the archive of a real Electron app', acceptance, (t) => {
  const path = sample(t, 'fiftyone-electron', 'FiftyOne.app/Contents/Resources/app.asar')
  const manifest = readAsar(fileSource(path)).get('package.json')
  expect(JSON.parse(bytesOf(manifest))).toHaveProperty('main')
})

test('finds each stored file', () => {
  const files = fc.dictionary(fc.stringMatching(/^[a-z]{1,8}$/), fc.uint8Array())
  const property = fc.property(files, (given) => {
    const read = [...readAsar(bytesSource(asarOf(given)))]
    expect(read.map(([path, content]) => [path, bytesOf(content)])).toEqual(
      Object.entries(given).map(([name, bytes]) => [`build/${name}`, Buffer.from(bytes)]),
    )
  })
  fc.assert(property, seeded)
})

test('damage raises only our error', () => {
  const whole = asarOf({ a: Buffer.from('one'), b: null, c: Buffer.from('two') })
  const property = fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
    for (const bytes of [whole.with(at, byte), whole.subarray(0, at)]) {
      try {
        readAsar(bytesSource(bytes))
      } catch (error) {
        expect(error).toBeInstanceOf(MachsealError)
      }
    }
  })
  fc.assert(property, seeded)
})
