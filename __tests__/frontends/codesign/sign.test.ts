import { createHash, X509Certificate } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { package as pack, verify } from '../../../src/index.js'
import { signaturesIn } from '../../formats/signed-parts.js'
import { identityPem, offline, standIns } from '../../support/apple.js'
import {
  addFiles,
  appBundle,
  binary,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  fixture,
  flipBit,
  framework,
  frameworkVersion,
  link,
  plist,
  snapshot,
} from '../../support/builds.js'
import { codesign, done, fieldsOf, jit, linesOf, sameFile } from '../../support/codesign.js'
import { tempFolder } from '../../support/context.js'
import { authority } from '../../support/notary.js'
import { acceptance, sample } from '../../support/outside.js'
import { firstIsQuick } from '../../support/sweeps.js'

const appWith = (files) => appBundle('A', files)(join(tempFolder(), 'A.app'))
const entitlementsOf = async (path) => (await done('-d', '--entitlements', '-', path)).stdout

describe('a file', () => {
  test('stripped and signed ad hoc, it is what Apple’s codesign made', acceptance, async (t) => {
    const original = sample(t, 'vsce-sign', 'package/bin/vsce-sign')
    const [blobs] = signaturesIn(original)
    const { Identifier } = await fieldsOf(original)
    const copy = copyOf(original, Identifier.replace(/-5555.*/, ''))
    await done('--remove-signature', copy)
    expect(signaturesIn(copy)).toEqual([])
    // It was signed before macOS 26, when arm64 had 4 KiB pages too.
    expect(await done('-s', '-', '-P', '4096', copy)).toMatchObject({ stdout: '', stderr: '' })
    const cdhash = createHash('sha256').update(blobs.get(0)).digest('hex').slice(0, 40)
    expect((await fieldsOf(copy)).CDHash).toBe(cdhash)
    expect(sameFile(copy, original)).toBe(true)
  })

  test('the defaults are those of macOS 26, on every slice', acceptance, async (t) => {
    const original = sample(
      t,
      'sparkle-fw',
      'sparklehelper-0.1.2.data/purelib/sparklehelper/bin/BinaryDelta',
    )
    const copy = copyOf(original)
    const entitlements = fileWith('e', signaturesIn(original)[0].get(5).subarray(8))
    await done('--remove-signature', copy)
    await done('-s', '-', '-o', 'runtime', '--entitlements', entitlements, copy)
    const directories = (path) => signaturesIn(path).map((blobs) => blobs.get(0))
    expect(directories(original)).toHaveLength(2)
    expect(directories(copy)).toEqual(directories(original))
  })

  test('only a linker’s signature is replaced without -f', async () => {
    const tool = demoTool()
    const first = await done('-vs-', '-i', 'a.b', tool)
    expect(first.stderr).toBe(`${tool}: signed Mach-O thin (arm64) [a.b]\n`)
    const before = snapshot(tool)
    expect(await codesign('-s-', tool)).toMatchObject({
      status: 1,
      stderr: `${tool}: is already signed\n`,
    })
    const replacing = `${tool}: replacing existing signature\n`
    expect((await done('-fs-', '--dryrun', tool)).stderr).toBe(replacing)
    expect(snapshot(tool)).toBe(before)
    expect((await done('-fs-', tool)).stderr).toBe(replacing)
    expect((await fieldsOf(tool)).Identifier).toMatch(/^tool-55554944[\da-f]{32}$/)
  })

  test('keeps only what --preserve-metadata names', acceptance, async () => {
    const tool = demoTool()
    const given = ['-ia.b', '-okill,runtime', '--entitlements', fileWith('e', jit), '--team-id=T1']
    await done('-s-', ...given, '--runtime-version=12.1', '-r=designated => identifier x', tool)
    const before = snapshot(tool)
    await done('-fs-', '--preserve-metadata=id,entitlements,req,flags,runtime,team', tool)
    expect(snapshot(tool)).toBe(before)
    await done('-fs-', '--preserve-metadata=entitlements', '--prefix', 'org.', tool)
    expect(await fieldsOf(tool)).toMatchObject({
      Identifier: 'org.tool',
      TeamIdentifier: 'not set',
      'CodeDirectory v': expect.stringContaining('flags=0x2(adhoc)'),
    })
    expect(await entitlementsOf(tool)).toContain('allow-jit')
    await done('-fs-', tool)
    expect(await entitlementsOf(tool)).toBe('')
  })

  test('takes sizes and digests', acceptance, async () => {
    const [usual, small] = [demoTool(), demoTool()]
    const options = ['-s-', '-P', '0', '--digest-algorithm=sha1,sha256']
    await done(...options, usual)
    await done(...options, '--signature-size', '16', small)
    expect(statSync(usual).size - statSync(small).size).toBe(18000 - 16)
    expect(await fieldsOf(small)).toMatchObject({
      'Page size': 'none',
      'Hash choices': 'sha1,sha256',
    })
    expect((await verify(small, offline)).ok).toBe(true)
  })

  test('a library gets entitlements only by force', acceptance, async () => {
    const library = demoTool('libgreet.dylib')
    const options = ['-fs-', '--entitlements', fileWith('e', jit), library]
    await done(...options)
    expect(await entitlementsOf(library)).toBe('')
    await done('--force-library-entitlements', ...options)
    expect(await entitlementsOf(library)).toContain('allow-jit')
  })

  test('no signing option comes from a variable', async () => {
    const [plain, tempted] = [demoTool(), demoTool()]
    await done('-s-', plain)
    const env = { MACHSEAL_FLAGS: 'kill', MACHSEAL_OUTPUT: tempFolder(), MACHSEAL_JSON: 'true' }
    expect((await done('-s-', tempted, { env })).stdout).toBe('')
    expect(sameFile(plain, tempted)).toBe(true)
  })

  firstIsQuick([
    ['a plain file', () => fileWith('run.sh', '#!/bin/sh\n'), 'Cannot sign a plain file'],
    ['no header room', () => demoTool('tool-no-headerpad'), 'internal error in Code Signing'],
    ['a plain folder', () => fileWith('a/b', '').slice(0, -2), 'bundle format unrecognized'],
  ])('refuses %s', async ([, make, words]) => {
    const path = make()
    const before = snapshot(path)
    const { status, stderr } = await codesign('-s-', path)
    expect([status, snapshot(path)]).toEqual([1, before])
    expect(stderr).toContain(`${path}: ${words}`)
  })

  test.for(['-fs-', '--remove-signature'])('%s never drops appended data', async (operation) => {
    const tool = demoTool()
    appendFileSync(tool, 'payload')
    const before = snapshot(tool)
    const { status, stderr } = await codesign(operation, tool)
    expect([status, snapshot(tool)]).toEqual([1, before])
    expect(stderr).toContain('main executable failed strict validation')
  })

  test('a failure ends the run, except with --continue', acceptance, async () => {
    const tool = demoTool('tool-x86_64')
    const stopped = await codesign('-s-', 'gone', tool)
    expect(linesOf(stopped.stderr)[0]).toBe('gone: No such file or directory')
    expect([stopped.status, signaturesIn(tool).length]).toEqual([1, 0])
    const { status } = await codesign('-s-', '--continue', 'gone', tool)
    expect([status, signaturesIn(tool).length]).toEqual([1, 1])
  })

  test('a mistake in a requirement is shown by its column', async () => {
    const { status, stderr } = await codesign('-s-', '-r=designated => nope', demoTool())
    expect(status).toBe(1)
    expect(stderr).toMatch(/invalid or corrupted code requirement.*column 15/s)
  })
})

describe('an identity', () => {
  test('is chosen by name or hash, and only a Developer ID is timestamped unasked', async () => {
    const { env } = await standIns()
    const { application } = await authority()
    const hash = new X509Certificate(application.chain[0]).fingerprint.replaceAll(':', '')
    const tool = demoTool()
    const timeAfter = async (variables, ...args) => {
      await done('-f', ...args, tool, { env: variables })
      const fields = await fieldsOf(tool, { env: variables })
      expect(fields['CodeDirectory v']).toContain('flags=0x0(none)')
      return ['Timestamp', 'Signed Time'].filter((name) => name in fields)
    }
    expect(await timeAfter(env, '-s', 'Developer ID App')).toEqual(['Timestamp'])
    expect(await timeAfter(env, '-s', hash, '--timestamp=none')).toEqual(['Signed Time'])
    const selfSigned = { ...env, MACHSEAL_APPLE_ROOT: undefined }
    expect(await timeAfter(selfSigned, '-s', hash)).toEqual(['Signed Time'])
    expect(await timeAfter(selfSigned, '-s', hash, '--timestamp')).toEqual(['Timestamp'])
  })

  firstIsQuick(['Nobody', '', ' '])('%j is not found, and nothing else is used', async (name) => {
    const MACHSEAL_CERTIFICATE = identityPem((await authority()).application)
    const tool = demoTool('tool-x86_64')
    const env = { MACHSEAL_CERTIFICATE }
    const { status, stderr } = await codesign('-s', name, tool, { env })
    expect([status, linesOf(stderr)[0]]).toEqual([1, `${name}: no identity found`])
    expect(signaturesIn(tool)).toEqual([])
  })

  test('a timestamp server that is down is named as Apple names it', acceptance, async () => {
    const env = { MACHSEAL_CERTIFICATE: identityPem((await authority()).application) }
    const tool = demoTool('tool-x86_64')
    const { status, stderr } = await codesign('-s', 'Developer', '--timestamp', tool, { env })
    expect([status, signaturesIn(tool)]).toEqual([1, []])
    expect(linesOf(stderr)[0]).toBe(`${tool}: The timestamp service is not available.`)
  })
})

describe('a bundle', () => {
  test('--deep reaches only where the seal expects code, with the same options', async () => {
    const app = demoApp({
      'Contents/Helpers/helper': binary('tool-x86_64'),
      'Contents/Resources/tool': binary('tool-x86_64'),
    })
    const list = join(tempFolder(), 'list')
    const options = ['--deep', '-ia.b', '--entitlements', fileWith('e', jit), '--file-list', list]
    const { stderr } = await done('-vs-', ...options, join(app, 'Contents/MacOS/Demo'))
    expect(stderr).toMatch(/: signed app bundle with Mach-O universal \(x86_64 arm64\) \[a.b]\n$/)
    expect(linesOf(readFileSync(list, 'utf8'))).toEqual([
      join(app, 'Contents/MacOS/Demo'),
      join(app, 'Contents/_CodeSignature/CodeResources'),
    ])
    const helper = join(app, 'Contents/Helpers/helper')
    expect((await fieldsOf(helper)).Identifier).toBe('a.b')
    expect(await entitlementsOf(helper)).toContain('allow-jit')
    expect(sameFile(join(app, 'Contents/Resources/tool'), fixture('bin/tool-x86_64'))).toBe(true)
    expect((await verify(app, offline)).ok).toBe(true)
  })

  test('--deep replaces nested signatures only with -f', acceptance, async () => {
    const app = appWith({ 'Contents/Helpers/helper': binary('tool-arm64') })
    const helper = join(app, 'Contents/Helpers/helper')
    await done('-s-', '-iown.name', helper)
    await done('-s-', '--deep', app)
    expect((await fieldsOf(helper)).Identifier).toBe('own.name')
    await done('-fs-', '--deep', app)
    expect((await fieldsOf(helper)).Identifier).toMatch(/^helper-/)
  })

  test.for([binary('tool-x86_64'), 'text'])('stops at unsigned nested code', async (content) => {
    const app = appWith({ 'Contents/MacOS/helper': content })
    const before = snapshot(app)
    const { status, stderr } = await codesign('-s-', app)
    expect([status, snapshot(app)]).toEqual([1, before])
    expect(linesOf(stderr).slice(0, 2)).toEqual([
      `${app}: code object is not signed at all`,
      `In subcomponent: ${app}/Contents/MacOS/helper`,
    ])
  })

  test('--deep seals a plain file among code as data, and says so', async () => {
    const app = appWith({ 'Contents/MacOS/a.dll': 'text', 'Contents/MacOS/b.jar': 'PK\x03\x04' })
    expect((await done('-s-', '--deep', app)).stderr).toMatch(/warning: .*a\.dll: .* as data/)
    await done('-v', '--deep', '--strict', app)
  })

  test('stale nested code and a symlink that leaves do not stop it', acceptance, async () => {
    const app = appWith({ 'Contents/Frameworks/F.framework': framework('F') })
    const nested = join(app, 'Contents/Frameworks/F.framework')
    await done('-s-', join(nested, 'Versions/Current'))
    flipBit(join(nested, 'Versions/A/F'), 5000)
    addFiles(app, { 'Contents/Resources/out': link('../../../out') })
    const before = snapshot(nested)
    expect((await done('-s-', app)).stderr).toMatch(/warning: .*Resources\/out: The symlink/)
    expect(snapshot(nested)).toEqual(before)
    await done('-v', app)
    expect((await codesign('-v', '--deep', app)).status).toBe(1)
  })

  test('a file beside Contents stops it, except with --no-strict', async () => {
    const app = appWith({ stray: '' })
    const { status, stderr } = await codesign('-s-', app)
    expect(status).toBe(1)
    expect(stderr).toMatch(/^\S+: unsealed contents present in the bundle root\nmachseal: .*stray/)
    await done('-s-', '--no-strict', app)
  })

  test('only the version that is asked for is signed', acceptance, async () => {
    const path = framework('F', { 'Versions/B': frameworkVersion('F') })(
      join(tempFolder(), 'F.framework'),
    )
    const sealed = () =>
      ['A', 'B'].filter((name) => existsSync(join(path, 'Versions', name, '_CodeSignature')))
    await done('-s-', '--bundle-version', 'B', path)
    expect(sealed()).toEqual(['B'])
    await done('--remove-signature', join(path, 'Versions/B/F'))
    await done('-s-', '--deep', path)
    expect(sealed()).toEqual(['A'])
    const { stderr } = await codesign('-v', '--bundle-version=C', path)
    expect(stderr).toContain('cannot find code object on disk')
  })

  test('removing a signature leaves that of nested code', acceptance, async () => {
    const app = demoApp()
    await done('-s-', '--deep', app)
    await done('--remove-signature', '--deep', app)
    expect((await codesign('-d', app)).stderr).toBe(`${app}: code object is not signed at all\n`)
    await done('-v', join(app, 'Contents/Frameworks/libgreet.dylib'))
  })
})

test('a disk image is signed, shown and stripped on the outside only', acceptance, async () => {
  const image = join(tempFolder(), 'Demo.dmg')
  await pack(demoApp(), { ...offline, format: 'dmg', output: image })
  const bare = readFileSync(image)
  await done('-s-', '-oruntime', '--prefix=org.', image)
  expect(readFileSync(image).subarray(0, bare.length - 512)).toEqual(bare.subarray(0, -512))
  expect(await fieldsOf(image)).toMatchObject({ Format: 'disk image', Identifier: 'org.Demo' })
  await done('-v', '--deep', '--strict', image)
  expect((await codesign('-s-', image)).stderr).toContain('is already signed')
  const changed = copyOf(image)
  flipBit(changed, 100)
  expect((await codesign('-v', changed)).stderr).toMatch(/: invalid signature [^\n]*\n$/)
  await done('--remove-signature', image)
  expect(readFileSync(image)).toEqual(bare)
})

describe('a detached signature', () => {
  firstIsQuick([
    ['a universal file', () => demoTool('tool-universal'), '', 'fade0cc1'],
    ['a file with no header room', () => demoTool('tool-no-headerpad'), '', 'fade0cc1'],
    ['a plain file', () => fileWith('a.txt', 'x'.repeat(9000)), '', 'fade0cc0'],
    [
      'a bundle',
      () => appWith({ 'Contents/Resources/a': 'x'.repeat(9000) }),
      'Contents/Resources/a',
      'fade0cc1',
    ],
    [
      'a bundle with no executable',
      () => addFiles(join(tempFolder(), 'A.bundle'), { 'Info.plist': plist({}), data: jit }),
      'data',
      'fade0cc0',
    ],
  ])('covers %s, and leaves it as it is', async ([, make, part, magic]) => {
    const [path, signature] = [make(), join(tempFolder(), 'signature')]
    const before = snapshot(path)
    await done('-s-', '-D', signature, path)
    expect(snapshot(path)).toEqual(before)
    expect(readFileSync(signature).toString('hex', 0, 4)).toBe(magic)
    await done('-vv', '--strict', '-D', signature, path)
    expect((await fieldsOf(path, '-D', signature))['CodeDirectory v']).toMatch(/explicit detached$/)
    flipBit(join(path, part), part ? 100 : 5000)
    expect((await codesign('-v', '-D', signature, path)).stderr).toMatch(/invalid/)
  })

  test('that is damaged is refused', async () => {
    const { status, stderr } = await codesign('-v', '-D', fileWith('s', 'nonsense'), demoTool())
    expect(status).toBe(1)
    expect(stderr).toContain('invalid or unsupported format for signature')
  })
})
