import { randomBytes } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { package as pack } from '../../src/index.js'
import { kindOfFile, openContainer } from '../../src/kinds/table.js'
import { offline } from '../support/apple.js'
import { demoApp } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'

test.for(['zip', 'dmg', 'pkg', 'tar.gz'])('a corrupt %s leaves no scratch file', async (format) => {
  const noise = randomBytes(200_000)
  const app = demoApp({ 'Contents/Resources/data': { bytes: noise, mode: 0o644 } })
  const output = join(tempFolder(), `Demo.${format}`)
  await pack(app, { ...offline, output })
  const bytes = readFileSync(output)
  bytes[bytes.length >> 1] ^= 1

  const [source, context] = [bytesSource(bytes), testContext()]
  const opening = openContainer(kindOfFile(source), `Demo.${format}`, source, context)
  await expect(opening).rejects.toMatchObject({ code: 'damaged' })
  const folder = context.scratchFolder()
  expect(readdirSync(dirname(folder))).toEqual([basename(folder)])
})
