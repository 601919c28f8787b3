// With `notary-rounds: 1`, only the images and packages are uploaded.
import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { extract, release, verify } from '../../src/index.js'
import { codesOf } from '../support/apple.js'
import { snapshot } from '../support/builds.js'
import { releaseSetup } from '../support/releasing.js'

const oneRound = { notaryRounds: 1, package: ['dmg', 'pkg', 'zip'] }

test('their ticket staples the loose app and its zip, but not the app inside', async () => {
  const { options, app, at, keyless, uploaded } = await releaseSetup()
  const result = await release(app, { ...options, ...oneRound })
  expect(uploaded()).toEqual(['Demo.dmg', 'Demo.pkg'])
  expect(result.submissions).toHaveLength(2)
  const demanding = { ...keyless, stapled: true }
  for (const path of result.outputs) expect(codesOf(await verify(path, demanding))).toEqual([])
  await extract(at('Demo.dmg'), { ...keyless, output: at('inside') })
  expect(codesOf(await verify(at('inside/Demo.app'), demanding))).toEqual(['not-stapled'])
})

test('an input with only an archive is uploaded itself', async () => {
  const { options, app, uploaded } = await releaseSetup()
  const { artifacts } = await release(app, { ...options, notaryRounds: 1, package: 'zip' })
  expect(uploaded()).toEqual(['Demo.zip'])
  expect(artifacts.map(({ stapled }) => stapled)).toEqual([true, true])
})

test.for([{ timeout: 0 }, { wait: false }])('a receipt resumes it after %o', async (stop) => {
  const { options, app, at, notary, uploaded } = await releaseSetup()
  const all = { ...options, ...oneRound, output: at('out'), receipt: at('receipt.json') }
  notary.waits = true
  await release(app, { ...all, ...stop }).catch((error) => expect(error.code).toBe('pending'))
  notary.waits = false
  const { artifacts } = await release(app, all)
  expect(artifacts.map(({ stapled }) => stapled)).toEqual([true, true, true, true])
  expect(uploaded()).toEqual(['Demo.dmg', 'Demo.pkg'])
  expect(readdirSync(at('out'))).toHaveLength(4)
})

test('two rounds do not take over the image of one', async () => {
  const { options, app, at, keyless } = await releaseSetup()
  const all = { ...options, package: 'dmg', output: at('out'), receipt: at('receipt.json') }
  await release(app, { ...all, notaryRounds: 1 })
  await release(app, all)
  await extract(at('out/Demo.dmg'), { ...keyless, output: at('inside') })
  expect(codesOf(await verify(at('inside/Demo.app'), { ...keyless, stapled: true }))).toEqual([])
})

test('a refused upload leaves the input as it was', async () => {
  const { options, app, folder, notary } = await releaseSetup()
  const before = snapshot(folder)
  notary.refuse = /^POST .*submissions/
  await expect(release(app, { ...options, ...oneRound })).rejects.toThrow()
  expect(snapshot(folder)).toEqual(before)
})
