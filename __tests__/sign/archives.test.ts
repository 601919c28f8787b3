import { linkSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { updateWheelRecord } from '../../src/formats/zip/manifests.js'
import { notarize, release, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, developerId, offline, standIns } from '../support/apple.js'
import { packed, packedBytes, unpacked } from '../support/archives.js'
import { appBundle, binary, copyOf, demoApp, fileWith, framework } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, sample } from '../support/outside.js'
import { pythonList, pythonZip, run } from '../support/zip.js'

const tool = binary('tool-x86_64')
const withTool = { 'native/tool': tool, 'notes.txt': 'text' }
const resource = (name) => `Contents/Resources/${name}`

async function expectValid(path, options = offline) {
  const result = await verify(path, options)
  expect(result.findings).toEqual([])
  return result.items.map((item) => item.path.slice(path.length))
}

async function signed(path, options = adHoc) {
  expect((await sign(path, options)).ok).toBe(true)
  return expectValid(path, options)
}

describe('an archive by itself', () => {
  test.for(['a.zip', 'a.jar', 'a.tar', 'a.tar.gz'])(
    '%s is told by its content',
    acceptance,
    async (name, t) => {
      const path = fileWith('data.bin', packedBytes(t, name, withTool))
      expect(await signed(path)).toEqual(['', '/native/tool'])
      await expectValid(join(unpacked(t, path), 'native/tool'))
    },
  )

  test('a lone .gz', async () => {
    const path = fileWith('tool.gz', gzipSync(tool.bytes))
    expect(await signed(path)).toEqual(['', '/tool'])
    await expectValid(fileWith('tool', gunzipSync(readFileSync(path))))
  })

  test('a jmod is still one', acceptance, async (t) => {
    const source = fileWith('module-info.java', 'module demo {}')
    run(t, 'javac', [source])
    const [path, libs] = [join(tempFolder(), 'demo.jmod'), dirname(fileWith('tool', tool))]
    run(t, 'jmod', ['create', '--class-path', dirname(source), '--libs', libs, path])
    expect(await signed(path)).toEqual(['', '/lib/tool'])
    expect(run(t, 'jmod', ['list', path])).toContain('lib/tool')
  })

  test('hard links stay links, except where a bundle seals them', acceptance, async (t) => {
    const twin = (path) => linkSync(path.replace(/[^/]*$/, 'tool'), path)
    const app = appBundle('A', { [resource('tool')]: tool, [resource('twin')]: twin })
    const path = packed(t, 'a.tgz', { 'bin/tool': tool, 'bin/twin': twin, 'A.app': app })
    await signed(path)
    const folder = unpacked(t, path)
    expect(statSync(join(folder, 'bin/twin')).nlink).toBe(2)
    await expectValid(folder)
  })

  test('a jar may list a folder twice', acceptance, async (t) => {
    const members = [['a/'], ['a/', '', { comment: '41' }], ['a/tool', tool.bytes]]
    const before = pythonZip(t, members)
    const path = fileWith('a.jar', before)
    await signed(path)
    expect(pythonList(t, readFileSync(path)).slice(0, 2)).toEqual(pythonList(t, before).slice(0, 2))
  })

  test('one that is damaged, or holds only what is, is an error', acceptance, async (t) => {
    const cut = packedBytes(t, 'a.tgz', withTool).subarray(0, 200)
    for (const path of [fileWith('a.tgz', cut), packed(t, 'a.zip', { 'a.tgz': cut })]) {
      await expect(sign(path, adHoc)).rejects.toMatchObject({ code: 'damaged' })
      expect(codesOf(await verify(path, offline))).toEqual(['damaged-file'])
    }
  })
})

describe('archives in an app', () => {
  test(
    'are signed to any depth, and sealed as data even in a code folder',
    acceptance,
    async (t) => {
      const jar = packedBytes(t, 'b.jar', { 'tool.gz': gzipSync(tool.bytes) })
      const app = demoApp({
        [resource('a.tgz')]: packedBytes(t, 'a.tgz', {
          'b.jar': jar,
          'K.framework': framework('K'),
        }),
        'Contents/MacOS/b.jar': jar,
      })
      expect(await signed(app)).toEqual(
        expect.arrayContaining([
          '/Contents/Resources/a.tgz/b.jar/tool.gz/tool',
          '/Contents/Resources/a.tgz/K.framework',
          '/Contents/MacOS/b.jar/tool.gz/tool',
        ]),
      )
      expect(codesOf(await sign(app, { ...adHoc, shallow: true }), 'warning')).toEqual([
        'data-in-code-folder',
      ])
      await expectValid(app)
    },
  )

  test('are not rewritten if they hold no code', acceptance, async (t) => {
    const templates = {
      'A.app/Contents/Info.plist': '{{plist}}',
      'B.app': appBundle('B', { 'Contents/MacOS/B': '#!/bin/sh' }),
    }
    const archives = {
      [resource('a.jar')]: packedBytes(t, 'a.jar', {
        'A.class': Buffer.from('cafebabe0000003d'.repeat(9), 'hex'),
      }),
      [resource('a.tgz')]: packedBytes(t, 'a.tgz', templates),
      [resource('a.gz')]: gzipSync('text'),
    }
    const app = demoApp(archives)
    expect(await signed(app)).toHaveLength(2)
    for (const [name, bytes] of Object.entries(archives)) {
      expect(readFileSync(join(app, name))).toEqual(bytes)
    }
  })

  test(
    'unsigned code in one is a warning to verify, and stops an upload',
    acceptance,
    async (t) => {
      const { signing, notary, trusting } = await standIns()
      const app = demoApp({ [resource('a.jar')]: packedBytes(t, 'a.jar', withTool) })
      await sign(app, { ...signing, exclude: 'a.jar' })
      const found = { code: 'unsigned', path: `${app}/Contents/Resources/a.jar/native/tool` }
      expect(await verify(app, trusting)).toMatchObject({ ok: true, findings: [found] })
      expect(await notarize(app, notary)).toMatchObject({ ok: false, findings: [found] })
    },
  )

  test('one that is encrypted or damaged is a warning', acceptance, async (t) => {
    const app = demoApp({
      [resource('secret.zip')]: packedBytes(t, 'a.zip', withTool, ['zip', '-qr', '-Pword']),
      [resource('cut.tgz')]: packedBytes(t, 'a.tgz', withTool).subarray(0, 300),
      'Contents/Frameworks/cut.jar': packedBytes(t, 'a.jar', withTool).subarray(0, 300),
    })
    for (const { ok, findings } of [await sign(app, adHoc), await verify(app, offline)]) {
      expect(ok).toBe(true)
      expect(findings.filter(({ code }) => code === 'unreadable-archive')).toHaveLength(3)
    }
  })

  test('nesting past the limit is refused', async () => {
    const nested = (depth) => (depth === 0 ? tool.bytes : gzipSync(nested(depth - 1)))
    await signed(demoApp({ [resource('a')]: nested(8) }))
    await expect(sign(demoApp({ [resource('a')]: nested(9) }), adHoc)).rejects.toThrow(/8 archives/)
  })

  test('they share one budget', acceptance, async (t) => {
    const zip = pythonZip(t, [['zeros', '0']])
    zip.writeUInt32LE(1.5 * 2 ** 30, zip.lastIndexOf('PK\x01\x02') + 24)
    await signed(demoApp({ [resource('a.zip')]: zip }))
    const app = demoApp({ [resource('a.zip')]: zip, [resource('b.zip')]: zip })
    await expect(sign(app, adHoc)).rejects.toMatchObject({ code: 'limit-exceeded' })
  })
})

describe('jars', () => {
  test('JNA still loads in Java', acceptance, async (t) => {
    const original = sample(t, 'jna-jar', 'jna-5.19.1.jar')
    const jar = copyOf(original)
    const libraries = (await signed(jar, (await developerId()).signing)).slice(1)
    expect(libraries).toHaveLength(2)
    const others = (path) =>
      pythonList(t, readFileSync(path)).filter(({ name }) => !libraries.includes(`/${name}`))
    expect(others(jar)).toEqual(others(original))
    const main =
      'public static void main(String[] a) { System.out.print(com.sun.jna.Native.POINTER_SIZE); }'
    expect(run(t, 'java', ['-cp', jar, fileWith('Main.java', `class Main { ${main} }`)])).toBe('8')
  })

  test(
    'a jar’s own signature is removed only when asked, and can be made again',
    acceptance,
    async (t) => {
      const jar = packed(t, 'a.jar', { ...withTool, [`${'long'.repeat(30)}.txt`]: 'x' })
      const store = ['-keystore', join(tempFolder(), 'keys'), '-storepass', 'password']
      run(
        t,
        'keytool',
        [...store, '-genkeypair', '-keyalg', 'EC', '-alias', 'k', '-dname', 'CN=Test'],
        { stdio: 'pipe' },
      )
      run(t, 'jarsigner', [...store, '-digestalg', 'SHA-512', jar, 'k'])
      const before = readFileSync(jar)
      const refusal = { code: 'signed-archive', hint: expect.stringContaining('--unsign-archives') }
      await expect(sign(jar, { ...adHoc, dryRun: true })).rejects.toMatchObject(refusal)
      await sign(demoApp({ [resource('a.jar')]: before }), { ...adHoc, exclude: 'a.jar' })

      const result = await sign(jar, { ...adHoc, unsignArchives: true })
      expect(codesOf(result, 'warning')).toEqual(['archive-unsigned'])
      expect(run(t, 'jarsigner', ['-verify', jar])).toContain('jar is unsigned')
      expect(run(t, 'unzip', ['-p', jar, 'META-INF/MANIFEST.MF'])).not.toMatch(/Name|Digest|long/)
      run(t, 'jarsigner', [...store, '-digestalg', 'SHA-256', jar, 'k'])
      expect(run(t, 'jarsigner', ['-verify', jar])).toContain('jar verified')
      await expectValid(jar)
    },
  )
})

describe('wheels', () => {
  const name = 'MarkupSafe-3.0.2-cp312-cp312-macosx_11_0_arm64.whl'
  function wheelUnpack(t, wheel) {
    const folder = tempFolder()
    run(t, 'test-python', ['-m', 'wheel', 'unpack', wheel, '-d', folder])
    return folder
  }

  test('a real one passes the hash check of `wheel unpack`', acceptance, async (t) => {
    const wheel = copyOf(sample(t, 'markupsafe-wheel', name))
    const { signing, trusting, teamId } = await developerId()
    await signed(wheel, signing)
    await expectValid(wheelUnpack(t, wheel), { ...trusting, teamId })
  })

  test('RECORD gains a new seal, and a signed wheel is refused', acceptance, async (t) => {
    const folder = join(wheelUnpack(t, sample(t, 'markupsafe-wheel', name)), 'MarkupSafe-3.0.2')
    appBundle('A')(join(folder, 'a, "b"/A.app'))
    run(t, 'test-python', ['-m', 'wheel', 'pack', folder, '-d', dirname(folder)])
    const wheel = join(dirname(folder), name)
    const signature = 'MarkupSafe-3.0.2.dist-info/RECORD.jws'
    writeFileSync(join(folder, signature), '{}')
    run(t, 'zip', ['-q', wheel, signature], { cwd: folder })
    await expect(sign(wheel, adHoc)).rejects.toMatchObject({ code: 'signed-archive' })
    await signed(wheel, { ...adHoc, unsignArchives: true })
    await expectValid(wheelUnpack(t, wheel))
  })

  test('RECORD loses the row of a file that is gone, and keeps its line ends', () => {
    const files = new Map([
      ['gone', undefined],
      ['new', { sha256: Buffer.of(255), size: 1 }],
    ])
    const record = updateWheelRecord(Buffer.from('gone,x,1\r\nRECORD,,'), files, 'add')
    expect(String(record)).toBe('RECORD,,\r\nnew,sha256=_w,1\r\n')
  })
})

describe('release', () => {
  test('staples an app inside a tarball', acceptance, async (t) => {
    const { options, trusting } = await standIns()
    const path = packed(t, 'Demo.tar.gz', { 'A.app': appBundle('A'), ...withTool })
    const result = await release(path, options)
    expect(result).toMatchObject({ ok: true, submissions: [{ name: 'Demo.tar.gz.zip' }] })
    await expectValid(join(unpacked(t, path), 'A.app'), { ...trusting, stapled: true })
  })

  test.for(['a.jar', 'a.tar'])('takes %s, alone or in an app', acceptance, async (name, t) => {
    const { options } = await standIns()
    const app = demoApp({ [resource(name)]: packedBytes(t, name, { tool: tool.bytes }) })
    expect(await release(app, options)).toMatchObject({ ok: true, findings: [] })
    const alone = await release(packed(t, name, withTool), options)
    expect(alone).toMatchObject({ ok: true, findings: [{ code: 'cannot-staple' }] })
  })
})
