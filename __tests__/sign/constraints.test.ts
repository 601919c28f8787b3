import { createHash } from 'node:crypto'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import {
  decodeDetached,
  detachedBlobs,
  detachedSeal,
  encodeDetached,
} from '../../src/formats/signature/detached.js'
import { compileConstraint, decodeConstraint } from '../../src/formats/signature/signature.js'
import { sign, verify } from '../../src/index.js'
import { signaturesIn } from '../formats/signed-parts.js'
import { adHoc, offline } from '../support/apple.js'
import { demoApp, demoTool, fileWith, plist } from '../support/builds.js'
import { done } from '../support/codesign.js'

const rule = (team) => fileWith('rule.plist', plist({ 'team-identifier': team }))
const slotsOf = (path) =>
  [...signaturesIn(path)[0].keys()].filter((slot) => slot >= 8 && slot <= 11)

test('a constraint is DER in an envelope, hashed into its slot', async () => {
  const tool = demoTool()
  await sign(tool, { ...adHoc, launchConstraintParent: fileWith('p', plist({ a: true })) })
  const [blobs] = signaturesIn(tool)
  const pairs = [
    '3009 0c04 63636174 020100',
    '3009 0c04 636f6d70 020101',
    '3010 0c04 72657173 b008 3006 0c0161 0101ff',
    '3009 0c04 76657273 020101',
  ]
  const expected = `fade8181 00000042 7038 020101 b033 ${pairs.join('')}`.replaceAll(' ', '')
  expect(blobs.get(9).toString('hex')).toBe(expected)
  const directory = blobs.get(0)
  const at = directory.readUInt32BE(16) - 9 * 32
  expect(directory.subarray(at, at + 32)).toEqual(
    createHash('sha256').update(blobs.get(9)).digest(),
  )
  expect(compileConstraint(plist({ reqs: { a: true } }))).toEqual(blobs.get(9))
})

test('constraints reach nested code only through a rule', async () => {
  const app = demoApp()
  const library = join(app, 'Contents/Frameworks/libgreet.dylib')
  const options = { ...adHoc, launchConstraintSelf: rule('A'), libraryConstraint: rule('B') }
  const { plan } = await sign(app, { ...options, dryRun: true })
  expect(plan.steps.at(-1).settings.constraints).toEqual({
    launchConstraintSelf: { 'team-identifier': 'A' },
    libraryConstraint: { 'team-identifier': 'B' },
  })
  await sign(app, {
    ...options,
    rules: [{ match: '*.dylib', launchConstraintResponsible: rule('C') }],
  })
  expect([slotsOf(join(app, 'Contents/MacOS/Demo')), slotsOf(library)]).toEqual([[8, 11], [10]])
  expect((await verify(app, offline)).ok).toBe(true)
})

test('a new launch constraint replaces all three, and leaves the library constraint', async () => {
  const tool = demoTool()
  await done('-s-', '--launch-constraint-self', rule('A'), '--library-constraint', rule('A'), tool)
  const keeping = '--preserve-metadata=launch-constraints,library-constraints'
  await done('-fs-', keeping, '--launch-constraint-parent', rule('B'), tool)
  expect(slotsOf(tool)).toEqual([9, 11])
  expect((await done('-dvvvv', tool)).stderr).toMatch(/Has Parent Launch.*\[String] B/s)
})

test('a file that is no property list is refused by its path', async () => {
  const path = fileWith('rule.plist', '<plist><array/></plist>')
  await expect(sign(demoTool(), { ...adHoc, libraryConstraint: path })).rejects.toMatchObject({
    path,
  })
})

test('constraints and detached signatures read back, and damage raises only our error', () => {
  const constraint = compileConstraint(plist({ a: [1, 'b'] }))
  const cpu = { cpuType: 7, cpuSubtype: 3 }
  const part = { cpu, blobs: new Map([[0, constraint]]), identification: Buffer.from('id') }
  const detached = encodeDetached([part], Buffer.from('seal'))
  const readDetached = (bytes) => {
    const decoded = decodeDetached(bytes)
    return [detachedBlobs(decoded, cpu).get(0), detachedSeal(decoded)?.toString()]
  }
  expect(readDetached(detached)).toEqual([constraint, 'seal'])
  expect(decodeConstraint(constraint).get('reqs').get('a')).toEqual([1n, 'b'])
  for (const [bytes, read] of [
    [constraint, decodeConstraint],
    [detached, readDetached],
  ]) {
    const damage = fc.property(
      fc.nat(bytes.length - 1),
      fc.nat(255),
      fc.boolean(),
      (at, value, cut) => {
        try {
          read(cut ? bytes.subarray(0, at) : Buffer.from(bytes).fill(value, at, at + 1))
        } catch (error) {
          expect(error).toBeInstanceOf(MachsealError)
        }
      },
    )
    fc.assert(damage, { seed: 1, numRuns: 500 })
  }
})
