import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openReceipt } from '../../src/release/resuming/receipt.js'
import { tempFolder } from '../support/context.js'

// Users hold files like this one. It must open in every release: never edit it.
const version1 = `{
  "version": 1,
  "uploads": [
    {
      "name": "Café.zip",
      "sha256": "aa",
      "fingerprint": "f1",
      "submissionId": "id1",
      "uploaded": true,
      "status": "In Progress"
    }
  ]
}
`
const entry = {
  name: 'Café.zip',
  sha256: 'aa',
  fingerprint: 'f1',
  submissionId: 'id1',
  uploaded: true,
  status: 'In Progress',
}

function file(content) {
  const path = join(tempFolder(), 'receipt.json')
  if (content !== undefined) writeFileSync(path, content)
  return path
}

test.for([
  version1,
  `\ufeff${version1.replaceAll('\n', '\r\n')}`,
  Buffer.from(`\ufeff${version1}`, 'utf16le'),
])('version 1 opens, however it was saved: %#', (content) => {
  expect(openReceipt(file(content)).find('f1')).toEqual([entry])
})

test.for([undefined, ''])(
  'a missing or empty file starts empty, and an entry is written at once: %#',
  (content) => {
    const path = file(content)
    const receipt = openReceipt(path)
    expect(receipt.find('f1')).toEqual([])
    receipt.record(entry)
    expect(readFileSync(path, 'utf8')).toBe(version1)
    expect(readdirSync(dirname(path))).toEqual(['receipt.json'])
  },
)

test('an entry replaces the one of its submission and code, and no other', () => {
  const path = file(version1)
  openReceipt(path).record({ ...entry, fingerprint: '__proto__' })
  openReceipt(path).record({ ...entry, status: 'Accepted' })
  expect(JSON.parse(readFileSync(path, 'utf8')).uploads).toEqual([
    { ...entry, status: 'Accepted' },
    { ...entry, fingerprint: '__proto__' },
  ])
})

test('two runs that opened it together lose no entry, even for the same code', () => {
  const path = file()
  const [one, other] = [openReceipt(path), openReceipt(path)]
  one.record(entry)
  other.record({ ...entry, submissionId: 'id2' })
  one.record({ ...entry, status: 'Accepted' })
  expect(openReceipt(path).find('f1')).toEqual([
    { ...entry, submissionId: 'id2' },
    { ...entry, status: 'Accepted' },
  ])
})

test('with no path it lasts only in memory', () => {
  const receipt = openReceipt(undefined)
  receipt.record(entry)
  expect(receipt.find('f1')).toEqual([entry])
  expect(openReceipt(undefined).find('f1')).toEqual([])
})

test('a place that cannot be written fails on opening', () => {
  for (const path of [join(file('a file'), 'receipt.json'), tempFolder()]) {
    expect(() => openReceipt(path)).toThrow(expect.objectContaining({ code: 'io' }))
  }
})

test.for([
  [version1.slice(0, 60), /damaged/],
  [version1.replace('true', '"yes"'), /damaged/],
  ['{"name":"app","version":"1.0.0"}', /not a receipt/],
  ['null', /not a receipt/],
  [Buffer.from([0xcf, 0xfa, 0xed, 0xfe]), /not a receipt/],
  ['{"version":2}', /has version 2/],
])('a damaged, foreign or newer file is refused and left whole: %#', ([content, words]) => {
  const path = file(content)
  expect(() => openReceipt(path)).toThrow(
    expect.objectContaining({ code: 'bad-receipt', path, message: expect.stringMatching(words) }),
  )
  expect(readFileSync(path)).toEqual(Buffer.from(content))
})

test('any text survives', () => {
  const path = file()
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const written = { ...entry, name: text, fingerprint: text }
      openReceipt(path).record(written)
      expect(openReceipt(path).find(text)).toEqual([written])
    }),
    { seed: 1, numRuns: 20 },
  )
})
