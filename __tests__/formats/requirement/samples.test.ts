// @module-tag acceptance
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeRequirement } from '../../../src/formats/requirement/binary.js'
import { compileRequirement } from '../../../src/formats/requirement/compile.js'
import { printRequirement } from '../../../src/formats/requirement/print.js'
import { decodeSeal } from '../../../src/formats/seal/seal.js'
import { requirementsOf } from '../../../src/formats/signature/signature.js'
import { allCode, isSignable } from '../../../src/kinds/code.js'
import { openCode } from '../../../src/kinds/discover.js'
import { appleTrust } from '../../../src/pki/trust.js'
import { diskTree } from '../../../src/system/disk-tree.js'
import { examine } from '../../../src/verify/examine.js'
import { meetsRequirement } from '../../../src/verify/requirement.js'
import { testContext } from '../../support/context.js'
import { sample } from '../../support/outside.js'
import { filesUnder } from '../signed-parts.js'

const ids = Object.keys(
  JSON.parse(readFileSync(new URL('../../../scripts/samples.json', import.meta.url), 'utf8')),
)

test('every stored requirement prints as text with the same text and verdicts', async (t) => {
  const context = testContext()
  const trust = appleTrust()
  const signed = []
  for (const id of ids) {
    const tree = diskTree(sample(t, id))
    const found = await openCode({ tree, path: tree.name, label: id }, context, 'outsides')
    for (const code of allCode(found).filter(isSignable)) {
      const { parts } = await examine(
        code,
        { trust: async () => trust, depth: 'signature' },
        context,
      )
      signed.push(...parts.filter(({ signature }) => signature).map((part) => ({ code, part })))
    }
  }
  const stored = signed.flatMap((owner) =>
    [...requirementsOf(owner.part.signature).values()].map((blob) => [
      owner,
      decodeRequirement(blob),
    ]),
  )
  for (const [owner, requirement] of stored) {
    const text = printRequirement(requirement)
    const compiled = compileRequirement(text)
    expect(printRequirement(compiled)).toBe(text)
    const { identifier } = owner.part.claims
    const stranger = signed.findLast(({ part }) => part.claims.identifier !== identifier)
    const verdictsOf = (one) =>
      [owner, stranger].map(({ code, part }) => meetsRequirement(code, [part], one))
    expect([verdictsOf(requirement), verdictsOf(compiled)], text).toEqual([
      [true, false],
      [true, false],
    ])
  }
  expect(stored.length).toBeGreaterThanOrEqual(167)
})

test('every requirement in Apple’s seals is printed again letter for letter', (t) => {
  const texts = ids
    .flatMap((id) => filesUnder(sample(t, id)))
    .filter((path) => path.endsWith('_CodeSignature/CodeResources'))
    .flatMap((path) => [...(decodeSeal(readFileSync(path))?.files2.values() ?? [])])
    .flatMap(({ requirement }) => requirement ?? [])
  expect(texts.map((text) => printRequirement(compileRequirement(text)))).toEqual(texts)
  expect(texts.length).toBeGreaterThanOrEqual(27)
})
