import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  linkSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { joinSlices, parseMachO } from '../../src/formats/macho/macho.js'
import { withoutSignature } from '../../src/formats/macho/signature-room.js'
import { findSegment } from '../../src/formats/macho/slice.js'
import { decodeSuperBlob } from '../../src/formats/signature/blob.js'
import { parseSignature } from '../../src/formats/signature/signature.js'
import { sign, verify } from '../../src/index.js'
import { identifierFromName } from '../../src/sign/defaults.js'
import { adHoc, codesOf, developerId, offline } from '../support/apple.js'
import { copyOf, demoTool, fileWith, fixture, plist, snapshot } from '../support/builds.js'
import { acceptance, program, sample } from '../support/outside.js'

const slicesAt = (path) => parseMachO(bytesSource(readFileSync(path))).slices
const bytesOf = (source) => readBytes(source, 0, source.size)
const signaturesAt = (path) =>
  slicesAt(path).map(({ source, signatureRange: { offset, size } }) =>
    parseSignature(decodeSuperBlob(readBytes(source, offset, size))),
  )
const joined = (...paths) =>
  fileWith('joined', { bytes: bytesOf(joinSlices(paths.flatMap(slicesAt))), mode: 0o755 })

async function signedSlices(path, options) {
  await sign(path, options)
  const result = await verify(path, options)
  expect(codesOf(result)).toEqual([])
  return result.items[0].slices
}

async function expectRefusal(path, error, options = adHoc) {
  const before = snapshot(dirname(path))
  await expect(sign(path, options)).rejects.toMatchObject({ path, ...error })
  expect(snapshot(dirname(path))).toEqual(before)
}

/** Makes __LINKEDIT reach the end of the file again. */
function stretchLinkedit(path) {
  const bytes = readFileSync(path)
  const linkedit = findSegment(slicesAt(path)[0], '__LINKEDIT')
  bytes.writeBigUInt64LE(BigInt(bytes.length - linkedit.offset), linkedit.command.offset + 48)
  writeFileSync(path, bytes)
}

describe('every kind of file signs and verifies', () => {
  test.for([
    'tool-arm64',
    'tool-x86_64',
    'tool-universal',
    'tool-old',
    'tool-ios',
    'libgreet.dylib',
    'plugin.bundle',
  ])('%s, and LLVM still reads it', acceptance, async (name, context) => {
    const path = demoTool(name)
    const slices = await signedSlices(path, (await developerId()).signing)
    const listing = execFileSync(program(context, 'llvm-objdump'), [
      '--macho',
      '--private-headers',
      '--arch=all',
      path,
    ])
    expect(String(listing).match(/LC_CODE_SIGNATURE/g)).toHaveLength(slices.length)
  })

  test('32-bit, with a warning of its old SDK', acceptance, async (context) => {
    const path = copyOf(sample(context, 'ngrok-i386', 'package/ngrok'))
    const { signing } = await developerId()
    expect(codesOf(await sign(path, signing), 'warning')).toContain('old-sdk')
    expect((await verify(path, signing)).items[0].slices).toMatchObject([
      { arch: 'i386', identifier: 'ngrok' },
    ])
  })

  test('big-endian', acceptance, async (context) => {
    const path = copyOf(sample(context, 'osxfuse', 'Contents/Resources/mount_osxfuse'))
    expect((await signedSlices(path, adHoc)).map(({ arch }) => arch)).toContain('ppc7400')
  })

  test('signing twice gives the same bytes', async () => {
    const path = demoTool('tool-universal')
    const options = { ...(await developerId()).signing, signingTime: new Date() }
    await sign(path, options)
    const once = snapshot(path)
    await sign(path, options)
    expect(snapshot(path)).toBe(once)
  })
})

describe('defaults', () => {
  test('a certificate hardens macOS executables, and nothing else', async () => {
    const { signing, teamId } = await developerId()
    expect(await signedSlices(demoTool(), signing)).toMatchObject([{ flags: ['runtime'], teamId }])
    expect(await signedSlices(demoTool('libgreet.dylib'), signing)).toMatchObject([{ flags: [] }])
    expect(await signedSlices(demoTool('tool-ios'), signing)).toMatchObject([{ flags: [] }])
    expect(await signedSlices(demoTool(), { ...signing, flags: 'none' })).toMatchObject([
      { flags: [] },
    ])
    expect(await signedSlices(demoTool(), adHoc)).toMatchObject([
      { flags: ['adhoc'], signature: 'ad-hoc' },
    ])
  })

  test('an old minimum OS in any slice adds SHA-1 to all, and arm64 has 16 KiB pages', async () => {
    const path = joined(fixture('bin/tool-old'), fixture('bin/tool-arm64'))
    await signedSlices(path, (await developerId()).signing)
    const shapes = signaturesAt(path).map(({ directories }) =>
      directories.map(({ hash, pageSize }) => `${hash} ${pageSize}`),
    )
    expect(shapes).toEqual([
      ['sha1 4096', 'sha256 4096'],
      ['sha1 16384', 'sha256 16384'],
    ])
  })

  test('given digests, page size and runtime version are used', async () => {
    const path = demoTool()
    await signedSlices(path, {
      ...adHoc,
      digest: 'sha384,sha256',
      pageSize: 2 ** 21,
      flags: 'runtime,kill',
      runtimeVersion: '12.3',
    })
    expect(signaturesAt(path)[0].best).toMatchObject({
      hash: 'sha384',
      pageSize: 2 ** 21,
      flags: 0x10202,
      runtimeVersion: 0x0c0300,
    })
  })
})

describe('identifiers', () => {
  test.for([
    ['libosxfuse.2.dylib', 'libosxfuse.2'],
    ['libz.1.3.1.dylib', 'libz.1'],
    ['python3.12', 'python3'],
    ['addon.node', 'addon'],
    ['7z.1.2.so', '7z.1.2'],
    ['.hidden', '.hidden'],
  ])('%s gives %s', ([name, identifier]) =>
    expect(identifierFromName(`bin/${name}`)).toBe(identifier),
  )

  test.for([
    ['esbuild-arm64', 'package/bin/esbuild', 'esbuild'],
    ['vsce-sign', 'package/bin/vsce-sign', 'vsce-sign'],
    ['rollup-arm64', 'package/rollup.darwin-arm64.node', 'rollup.darwin-arm64'],
    ['sentry-cli', 'package/bin/sentry-cli', 'sentry-cli'],
  ])(
    'the generated one of %s becomes stable',
    acceptance,
    async ([id, path, identifier], context) => {
      const slices = await signedSlices(
        copyOf(sample(context, id, path)),
        (await developerId()).signing,
      )
      expect(new Set(slices.map((slice) => slice.identifier))).toEqual(new Set([identifier]))
    },
  )

  test('a chosen one is kept', async () => {
    const path = demoTool()
    await sign(path, { ...adHoc, identifier: 'com.example.chosen' })
    expect(await signedSlices(path, adHoc)).toMatchObject([{ identifier: 'com.example.chosen' }])
    expect(await signedSlices(path, { ...adHoc, preserve: 'none' })).toMatchObject([
      { identifier: 'tool' },
    ])
  })

  test('unlike slices get one identifier, and each binds only its own Info.plist', async () => {
    const path = joined(fixture('bin/tool-x86_64'), fixture('bin/tool-plist'))
    const identifier = 'com.example.embedded'
    expect(await signedSlices(path, adHoc)).toMatchObject([{ identifier }, { identifier }])
    expect(signaturesAt(path).map(({ best }) => best.specialHashes.has(1))).toEqual([false, true])
  })

  test('--host-arch picks the slice that names it', async () => {
    const path = joined(fixture('bin/tool-x86_64'), fixture('bin/tool-plist'))
    expect((await signedSlices(path, { ...adHoc, hostArch: 'x86_64' }))[1].identifier).toBe(
      'joined',
    )
  })
})

describe('a damaged old signature is replaced', () => {
  test.for([
    ['cut short', (path) => truncateSync(path, statSync(path).size - 100)],
    [
      'zeroed',
      (path) =>
        writeFileSync(path, readFileSync(path).fill(0, slicesAt(path)[0].signatureRange.offset)),
    ],
    [
      'followed by zeros',
      (path) => [appendFileSync(path, Buffer.alloc(15)), stretchLinkedit(path)],
    ],
  ])('%s', async ([, damage]) => {
    const [path, clean] = [demoTool(), demoTool()]
    damage(path)
    await signedSlices(path, adHoc)
    await sign(clean, adHoc)
    expect(snapshot(path)).toBe(snapshot(clean))
  })
})

describe('what cannot be signed intact is refused, and left alone', () => {
  test.for(['tool-arm64', 'tool-x86_64', 'tool-universal'])('data appended to %s', async (name) => {
    const path = demoTool(name)
    appendFileSync(path, 'payload')
    await expectRefusal(path, { code: 'appended-data' })
  })

  test('data after the old signature, inside __LINKEDIT', async () => {
    const path = demoTool()
    appendFileSync(path, 'payload')
    stretchLinkedit(path)
    await expectRefusal(path, { code: 'appended-data' })
  })

  test('no room in the header', () =>
    expectRefusal(demoTool('tool-no-headerpad'), {
      code: 'no-header-room',
      hint: expect.stringContaining('-headerpad'),
    }))

  test.for(['tool-x86_64', 'tool-universal'])('%s cut in half', async (name) => {
    const path = demoTool(name)
    truncateSync(path, statSync(path).size >> 1)
    await expectRefusal(path, { code: 'damaged' })
  })

  test('an object file, or text', async () => {
    await expectRefusal(demoTool('object.o'), { code: 'no-code' })
    await expectRefusal(fileWith('notes.txt', 'hello'), { code: 'no-code' })
  })

  test('no identity is never ad hoc', async () => {
    await expect(sign(demoTool(), offline)).rejects.toMatchObject({ code: 'no-identity' })
  })
})

test('a hard link keeps the old bytes, and the mode stays', async () => {
  const path = demoTool()
  linkSync(path, `${path}.link`)
  await sign(path, adHoc)
  expect(snapshot(`${path}.link`)).toBe(snapshot(fixture('bin/tool-arm64')))
  expect(statSync(path).mode).toBe(statSync(`${path}.link`).mode)
})

describe('entitlements', () => {
  const jit = 'com.apple.security.cs.allow-jit'
  const debug = 'com.apple.security.get-task-allow'

  test('Node keeps its own, less the debug one', acceptance, async (context) => {
    const path = copyOf(sample(context, 'node-arm64', 'package/bin/node'))
    const { [debug]: wasDebuggable, ...others } = (await verify(path, offline)).items[0].slices[0]
      .entitlements
    const [{ entitlements }] = await signedSlices(path, (await developerId()).signing)
    expect([wasDebuggable, entitlements]).toEqual([true, others])
  })

  test.for([
    ['node-arm64', 'package/bin/node'],
    ['bun-arm64', 'package/bin/bun'],
  ])(
    'stripped and renamed, %s gets JIT, or a warning',
    acceptance,
    async ([id, inner], context) => {
      const bytes = bytesOf(withoutSignature(slicesAt(sample(context, id, inner))[0]))
      const path = fileWith('my-program', { bytes, mode: 0o755 })
      const { signing } = await developerId()
      const plain = await sign(path, { ...signing, preset: 'none', flags: 'runtime', dryRun: true })
      expect(codesOf(plain, 'warning')).toContain('missing-jit-entitlement')
      expect((await sign(path, signing)).items[0].slices[0].entitlements).toEqual({ [jit]: true })
    },
  )

  test('a PyInstaller one-file program gets a warning', async () => {
    const path = demoTool('tool-x86_64')
    appendFileSync(
      path,
      Buffer.concat([Buffer.from('MEI\x0c\x0b\x0a\x0b\x0e', 'latin1'), Buffer.alloc(80)]),
    )
    stretchLinkedit(path)
    expect(codesOf(await sign(path, (await developerId()).signing), 'warning')).toContain(
      'library-validation',
    )
  })

  test('a bare tool loses restricted ones that it had, and is warned of given ones', async () => {
    const path = demoTool()
    const entitlements = { [jit]: true, 'keychain-access-groups': ['TEAM.group'] }
    expect(codesOf(await sign(path, { ...adHoc, entitlements }), 'warning')).toEqual([
      'missing-profile',
    ])
    expect((await signedSlices(path, (await developerId()).signing))[0].entitlements).toEqual({
      [jit]: true,
    })
  })

  test('a file with a BOM, CRLF and a comment gives the signature of a clean one', async () => {
    const clean = plist({ [jit]: true })
    const messy = `\ufeff${String(clean).replace('<dict>', '<!-- a -- b --><dict>').replaceAll('\n', '\r\n')}`
    const signedWith = (content) =>
      signedSlices(demoTool(), { ...adHoc, entitlements: fileWith('e.plist', content) })
    expect(await signedWith(messy)).toEqual(await signedWith(clean))
  })

  test('a library gets none, and the user is told', async () => {
    const result = await sign(demoTool('libgreet.dylib'), {
      ...adHoc,
      entitlements: { [jit]: true },
    })
    expect([result.items[0].slices[0].entitlements, codesOf(result, 'warning')]).toEqual([
      undefined,
      ['ignored-entitlements'],
    ])
  })
})

test('a requirement that the key cannot meet is embedded, with a warning', async () => {
  const result = await sign(demoTool(), {
    ...adHoc,
    requirements: 'designated => anchor apple generic',
  })
  expect(codesOf(result, 'warning')).toEqual(['unmet-requirement'])
})
