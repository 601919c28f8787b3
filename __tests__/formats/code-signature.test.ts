import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { exportsSymbolStartingWith, linkedLibraries } from '../../src/formats/macho/linkage.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import {
  requireSignable,
  withoutSignature,
  withSignatureRoom,
} from '../../src/formats/macho/signature-room.js'
import { dataRules } from '../../src/formats/seal/data-rules.js'
import { defaultRules, ruleMatcher, sealScope } from '../../src/formats/seal/rules.js'
import { decodeSeal, encodeSeal } from '../../src/formats/seal/seal.js'
import { decodeSuperBlob, encodeSuperBlob, wrapBlob } from '../../src/formats/signature/blob.js'
import {
  encodeCodeDirectory,
  hashTypeOf,
  pageCount,
  parseCodeDirectory,
} from '../../src/formats/signature/code-directory.js'
import { sign } from '../../src/index.js'
import { openCode } from '../../src/kinds/discover.js'
import { examineAll } from '../../src/verify/examine.js'
import { adHoc } from '../support/apple.js'
import { demoTool, fixture } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { firstIsQuick } from '../support/sweeps.js'

const seeded = { seed: 20260101, numRuns: 300 }
const bytesOf = (source) => readBytes(source, 0, source.size)
const name = fc.string({ unit: 'grapheme', minLength: 1 })

describe('round trips', () => {
  test('a SuperBlob', () => {
    const entries = fc.uniqueArray(fc.tuple(fc.nat(), fc.uint8Array()), {
      selector: ([slot]) => slot,
    })
    fc.assert(
      fc.property(entries, (pairs) => {
        const blobs = new Map(pairs.map(([slot, bytes]) => [slot, wrapBlob(0xfade0b01, bytes)]))
        expect(decodeSuperBlob(encodeSuperBlob(blobs))).toEqual(blobs)
      }),
      seeded,
    )
  })

  test('a CodeDirectory, of every version', () => {
    const orZero = (arbitrary) => fc.oneof(fc.constant(0), arbitrary)
    const fields = fc.record({
      identifier: name,
      teamId: fc.option(name, { nil: undefined }),
      flags: fc.nat(),
      codeLimit: fc.oneof(fc.nat(100_000), fc.constant(2 ** 33)),
      execSegment: orZero(fc.integer({ min: 1 })).map((limit) => ({
        base: 0,
        limit,
        flags: Math.sign(limit),
      })),
      runtimeVersion: orZero(fc.nat()),
    })
    fc.assert(
      fc.property(fields, fc.constantFrom('sha1', 'sha256', 'sha384'), (some, hash) => {
        const all = { ...some, pageSize: some.codeLimit > 100_000 ? 0 : 4096 }
        const pageHashes = Buffer.alloc(pageCount(all) * hashTypeOf(hash).size, 1)
        const parsed = parseCodeDirectory(
          encodeCodeDirectory(all, hash, new Map([[3, pageHashes]]), pageHashes),
        )
        expect(parsed).toMatchObject({ ...all, hash, pageHashes })
        expect([...parsed.specialHashes.keys()]).toEqual([3])
      }),
      seeded,
    )
  })

  test('a seal, whose added rules match just their own paths', () => {
    fc.assert(
      fc.property(name, (file) => {
        const path = `MacOS/${file.replaceAll('/', '_')}`
        const usual = defaultRules('Resources/').rules2
        const scope = sealScope({ tree: { list: () => new Map() }, root: '' }, usual)
        const rules2 = new Map([...usual, ...dataRules([{ path, kind: 'file' }], [], scope)])
        const files2 = { items: [{ path }], entryOf: () => ({ symlink: file }) }
        const seal = decodeSeal(
          encodeSeal({ files: { items: [] }, rules: new Map(), files2, rules2 }),
        )
        const match = ruleMatcher(seal.rules2)
        expect([
          seal.files2.get(path).symlink,
          match(path).nested,
          match(`${path}x`).nested,
        ]).toEqual([file, false, true])
      }),
      seeded,
    )
  })

  test('removing a signature undoes making room for one, apart from the mapped size', () => {
    const [slice] = parseMachO(bytesSource(readFileSync(fixture('bin/tool-x86_64')))).slices
    const [signed] = parseMachO(withSignatureRoom(slice, 160).withSignature(Buffer.alloc(1))).slices
    const changed = [...bytesOf(withoutSignature(signed))].filter(
      (byte, at) => byte !== readBytes(slice.source, at, 1)[0],
    )
    expect([withoutSignature(signed).size, changed.length <= 2]).toEqual([slice.source.size, true])
  })
})

test('a rule that could backtrack for ever is refused', () => {
  expect(() => ruleMatcher(new Map([['^(a+)+b', {}]]))).toThrow('too intricate')
})

describe('damaged Mach-O files', () => {
  const edits = (limit) =>
    fc.array(fc.tuple(fc.nat(limit - 1), fc.oneof(fc.nat(255), fc.constant(255))), {
      minLength: 1,
      maxLength: 4,
    })

  firstIsQuick(['tool-universal', 'tool-arm64', 'tool-x86_64'])(
    '%s raises only our error',
    (file) => {
      const original = readFileSync(fixture(`bin/${file}`))
      fc.assert(
        fc.property(edits(file === 'tool-universal' ? 48 : 1100), (changes) => {
          const bytes = Buffer.from(original)
          for (const [at, value] of changes) bytes[at] = value
          try {
            const machO = parseMachO(bytesSource(bytes))
            for (const slice of machO.slices)
              exportsSymbolStartingWith(slice, linkedLibraries(slice).join())
            requireSignable(machO)
            for (const slice of machO.slices)
              parseMachO(withSignatureRoom(slice, 160).withSignature(Buffer.alloc(1)))
          } catch (error) {
            expect(error).toBeInstanceOf(MachsealError)
          }
        }),
        { ...seeded, numRuns: 2000 },
      )
    },
  )

  test('no change to signed code verifies', async () => {
    const path = demoTool()
    await sign(path, adHoc)
    const original = readFileSync(path)
    const context = testContext()
    const codeLimit = parseMachO(bytesSource(original)).slices[0].signatureRange.offset
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.nat(1100), fc.nat(codeLimit - 1)),
        fc.nat(7),
        async (at, bit) => {
          const bytes = Buffer.from(original)
          bytes[at] ^= 1 << bit
          const tree = new Draft()
          tree.put('tool', { kind: 'file', mode: 0o755, mtime: 0, content: bytesSource(bytes) })
          const verdict = await openCode({ tree, path: 'tool', label: 'tool' }, context)
            .then((codes) => examineAll(codes, {}, context))
            .then(
              ([{ findings }]) => findings.length,
              (error) => error.code === 'limit-exceeded',
            )
          expect(verdict).toBeTruthy()
        },
      ),
      seeded,
    )
  })
})
