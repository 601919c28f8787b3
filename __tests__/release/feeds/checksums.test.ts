import { writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesSource } from '../../../src/core/source.js'
import { checksumLine, parseChecksums } from '../../../src/release/feeds/checksums.js'
import { downloadFolder, hashOf } from '../../support/feeds.js'

const stale = 'a'.repeat(64)

test('replaces the lines of its own files, and keeps the others', async () => {
  const out = downloadFolder(undefined, ['--checksums', 'SUMS'])
  const kept = ['# Linux', `${stale} *linux.tar.gz`, `SHA256 (a.exe) = ${stale}`]
  const earlier = [`${stale}  ./a.zip`, ...kept, ''].join('\r\n')
  writeFileSync(out.at('SUMS'), Buffer.from(`\ufeff${earlier}`, 'utf16le'))
  const names = [await out.add('a.zip'), await out.add('mac/b c.dmg')]
  expect((await out.feed(names)).status).toBe(0)
  const own = names.map((name) => `${hashOf('sha256', out.at(name))}  ${name}`)
  expect(out.read('SUMS')).toBe([...kept, ...own, ''].join('\n'))
})

test.each([
  ['My notes\n', 'damaged'],
  [`${stale}${stale}  a.zip\n`, 'damaged'],
  [`${stale}  a.zip\n-----BEGIN PGP SIGNATURE-----\n`, 'usage'],
])('refuses and keeps %j', async (text, code) => {
  const out = downloadFolder(undefined, ['--checksums', 'SUMS'])
  writeFileSync(out.at('SUMS'), text)
  const { json } = await out.feed(await out.add('a.zip'))
  expect([json.error.code, out.read('SUMS')]).toEqual([code, text])
})

test('any name stays one name', () => {
  const names = fc.string({ unit: fc.constantFrom(...'\\\n\rn *#é\u2028'), minLength: 1 })
  const staysOne = (name) => {
    const lines = parseChecksums(bytesSource(Buffer.from(checksumLine(stale, name))))
    expect(lines.map((line) => line.name)).toEqual([name])
  }
  fc.assert(fc.property(names, staysOne), { seed: 17 })
})
