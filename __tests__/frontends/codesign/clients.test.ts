// Other people's code, unchanged, calling a `codesign` that is ours.
import { execFile, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { verify } from '../../../src/index.js'
import { signaturesIn } from '../../formats/signed-parts.js'
import { offline, sliceOf, standIns } from '../../support/apple.js'
import { demoApp, demoTool, fileWith, flipBit, snapshot } from '../../support/builds.js'
import { codesign, done, jit } from '../../support/codesign.js'
import { tempFolder } from '../../support/context.js'
import { acceptance, program } from '../../support/outside.js'
import { cleanEnvironment } from '../../support/run.js'

const run = promisify(execFile)

async function installed() {
  const folder = join(tempFolder(), "it’s a 'bin'")
  await done('--install', folder)
  return folder
}

test('--install replaces its own command, and no other', async () => {
  await done('--install', await installed())
  const other = fileWith('codesign', 'Apple’s')
  expect((await codesign('--install', dirname(other))).status).toBe(1)
  expect(readFileSync(other, 'utf8')).toBe('Apple’s')
})

test('the package itself has no command of that name', () => {
  const { bin } = JSON.parse(
    readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
  )
  expect(Object.keys(bin)).toEqual(['machseal'])
})

test(
  'delocate mends a broken signature, and leaves whole and unsigned files',
  acceptance,
  async (t) => {
    const python = program(t, 'test-python')
    const env = cleanEnvironment({ PATH: (await installed()) + delimiter + process.env.PATH })
    const [broken, whole, unsigned] = [
      demoTool('libgreet.dylib'),
      demoTool(),
      demoTool('tool-x86_64'),
    ]
    flipBit(broken, 5000)
    const before = [whole, unsigned].map(snapshot)
    const script = 'import sys, delocate.tools as t\nfor f in sys.argv[1:]: t.validate_signature(f)'
    await run(python, ['-c', script, broken, whole, unsigned], { env })
    expect([whole, unsigned].map(snapshot)).toEqual(before)
    const result = await verify(broken, offline)
    expect([result.ok, sliceOf(result, broken).signature]).toEqual([true, 'ad-hoc'])
  },
)

test('PyInstaller strips and signs through /usr/bin/codesign', acceptance, async (t) => {
  const python = program(t, 'test-python')
  // The link exists only in a mount namespace that ends with the process.
  const mount = 'mount -t overlay overlay -o "lowerdir=$1:/usr/bin" /usr/bin && shift && exec "$@"'
  const folder = join(tempFolder(), 'bin')
  await done('--install', folder)
  const inside = ['--map-root-user', '--mount', 'sh', '-c', mount, 'sh', folder]
  if (spawnSync('unshare', [...inside, 'true']).status !== 0) {
    t.skip('This system allows no private mount over /usr/bin')
  }
  const { env, trusting } = await standIns()
  const [stripped, tool, app] = [demoTool(), demoTool('tool-universal'), demoApp()]
  const script = `import sys
from PyInstaller.utils import osx
stripped, tool, app, entitlements = sys.argv[1:]
osx.remove_signature_from_binary(stripped)
osx.sign_binary(tool)
osx.sign_binary(app, "Developer ID Application", entitlements, deep=True)`
  const args = [python, '-c', script, stripped, tool, app, fileWith('e.plist', jit)]
  await run('unshare', [...inside, ...args], { env: cleanEnvironment(env) })
  expect(signaturesIn(stripped)).toEqual([])
  const result = await verify([tool, app], trusting)
  expect(result.ok).toBe(true)
  expect(sliceOf(result, 'Demo.app')).toMatchObject({
    signature: 'developer-id-application',
    flags: ['runtime'],
    entitlements: { 'com.apple.security.cs.allow-jit': true },
    timestamp: expect.any(String),
  })
})
