// @module-tag acceptance
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hugeSealBytes } from '../../src/formats/seal/seal.js'
import { sign, verify } from '../../src/index.js'
import { adHoc, offline } from '../support/apple.js'
import { copyOf, demoApp } from '../support/builds.js'

const nameOf = (index) => `Contents/Resources/${String(index).padStart(100, '0')}`
const defectsIn = ({ findings }) =>
  findings
    .filter(({ code }) => code.startsWith('file-'))
    .map(({ code, path }) => [code, path.slice(-5)])

test('apps with huge seals are each held to their own, in every batch', async () => {
  const files = Array.from({ length: 11_000 }, (_, index) => [nameOf(index), `${index}`])
  const first = demoApp(Object.fromEntries(files))
  await sign([first], adHoc)
  const seal = 'Contents/_CodeSignature/CodeResources'
  expect(statSync(join(first, seal)).size).toBeGreaterThan(hugeSealBytes)

  const second = copyOf(first)
  writeFileSync(join(second, nameOf(10_999)), 'other')
  expect(defectsIn(await verify([first, second], offline))).toEqual([['file-modified', '10999']])

  await sign([second], adHoc)
  expect(readFileSync(join(second, seal)).length).toBe(statSync(join(first, seal)).size)
  expect(defectsIn(await verify([first, second], offline))).toEqual([])
})
