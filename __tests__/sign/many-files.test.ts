// A bundle with so many small files that the workers read some of them.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { decodeSeal } from '../../src/formats/seal/seal.js'
import { sign, verify } from '../../src/index.js'
import { filesBeforeWorkers } from '../../src/system/small-files.js'
import { adHoc, codesOf, developerId } from '../support/apple.js'
import { addFiles, demoApp, fileWith } from '../support/builds.js'
import { distFolder, runNode } from '../support/run.js'

const names = Array.from(
  { length: filesBeforeWorkers + 1500 },
  (_, at) => `Resources/many/${String(at).padStart(5, '0')}`,
)
/** It is in the first batch that goes to a worker. */
const late = `Contents/${names[filesBeforeWorkers + 100]}`

const manyFiles = () => demoApp(Object.fromEntries(names.map((name) => [`Contents/${name}`, name])))

test('is sealed file by file, and neither a change nor a key hides in it', async () => {
  const { signing, trusting } = await developerId()
  const options = { ...signing, certificate: fileWith('id.pem', signing.certificate[0]) }
  const app = manyFiles()
  await sign(app, options)
  const { files2 } = decodeSeal(readFileSync(join(app, 'Contents/_CodeSignature/CodeResources')))
  const isSealed = (name) =>
    files2.get(name).sha256 === createHash('sha256').update(name).digest('base64')
  expect(names.filter((name) => !isSealed(name))).toEqual([])
  expect(codesOf(await verify(app, trusting))).toEqual([])

  addFiles(app, { [late]: signing.certificate[0] })
  expect(codesOf(await verify(app, trusting))).toEqual(['file-modified'])
  await expect(sign(app, options)).rejects.toMatchObject({
    message: expect.stringContaining('private key'),
    path: join(app, late),
  })
})

test('is verified where Node allows no worker', async () => {
  const app = manyFiles()
  await sign(app, adHoc)
  const model = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission'
  const flags = [model, '--allow-fs-read=*', '--allow-fs-write=*']
  const { status, stderr } = await runNode([...flags, join(distFolder, 'cli.js'), 'verify', app])
  expect(status, stderr).toBe(0)
})
