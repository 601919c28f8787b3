import { createHash, X509Certificate } from 'node:crypto'
import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseDictionary } from '../../../src/formats/plist/plist.js'
import { plistToJson } from '../../../src/formats/plist/value.js'
import { signaturesIn } from '../../formats/signed-parts.js'
import { demoTool, fileWith, plist } from '../../support/builds.js'
import { done, fieldsOf, linesOf } from '../../support/codesign.js'
import { tempFolder } from '../../support/context.js'
import { acceptance, sample } from '../../support/outside.js'

test('-dvvv has Apple’s lines in Apple’s order', acceptance, async (t) => {
  const node = sample(t, 'node-arm64', 'package/bin/node')
  const [blobs] = signaturesIn(node)
  const hash = createHash('sha256').update(blobs.get(0)).digest('hex')
  const { stdout, stderr } = await done('-dvvv', node, { env: { TZ: 'UTC' } })
  expect(stdout).toBe('')
  expect(linesOf(stderr)).toEqual([
    `Executable=${realpathSync(node)}`,
    'Identifier=node',
    'Format=Mach-O thin (arm64)',
    'CodeDirectory v=20500 size=1138960 flags=0x10000(runtime) hashes=35582+7 location=embedded',
    'Hash type=sha256 size=32',
    `CandidateCDHash sha256=${hash.slice(0, 40)}`,
    `CandidateCDHashFull sha256=${hash}`,
    'Hash choices=sha256',
    `CMSDigest=${hash}`,
    'CMSDigestType=2',
    `CDHash=${hash.slice(0, 40)}`,
    `Signature size=${blobs.get(0x10000).length - 8}`,
    'Authority=Developer ID Application: Node.js Foundation (HX7739G8FX)',
    'Authority=Developer ID Certification Authority',
    'Authority=Apple Root CA',
    'Timestamp=Sep 21, 2026 at 4:44:02 PM',
    'Info.plist=not bound',
    'TeamIdentifier=HX7739G8FX',
    'Runtime Version=15.5.0',
    'Sealed Resources=none',
    'Internal requirements count=1 size=164',
  ])
})

test(
  'shows a bundle’s ticket, seal and nested code, and writes out its certificates',
  acceptance,
  async (t) => {
    const app = sample(t, 'qviple-app', 'Qviple.app')
    const cwd = tempFolder()
    const { stderr } = await done('-dv', '--deep', '--extract-certificates', app, { cwd })
    expect(linesOf(stderr)).toEqual(
      expect.arrayContaining([
        'Format=app bundle with Mach-O universal (x86_64 arm64)',
        'Notarization Ticket=stapled',
        'Sealed Resources version=2 rules=13 files=48',
        'Nested=Frameworks/FlutterMacOS.framework',
      ]),
    )
    expect(readdirSync(cwd)).toEqual(['codesign0', 'codesign1', 'codesign2'])
    expect(new X509Certificate(readFileSync(join(cwd, 'codesign2'))).subject).toContain(
      'Apple Root',
    )
  },
)

test('shows a linker’s signature, and the requirement that it implies', async () => {
  const tool = demoTool()
  const fields = await fieldsOf(tool)
  expect(fields).toMatchObject({
    'CodeDirectory v': expect.stringContaining('flags=0x20002(adhoc,linker-signed)'),
    Signature: 'adhoc',
    VersionMin: '720896',
    'Internal requirements': 'none',
  })
  expect(await done('-dr-', tool)).toMatchObject({
    stdout: `# designated => cdhash H"${fields.CDHash}"\n`,
    stderr: `Executable=${tool}\n`,
  })
})

test('prints entitlements as a tree, as XML and as DER', acceptance, async () => {
  const tool = demoTool()
  const values = { a: ['x & y'], b: true, c: 1 }
  await done('-s-', '--entitlements', fileWith('e', plist(values)), tool)
  expect((await done('-d', '--entitlements', '-', tool)).stdout).toBe(
    '[Dict]\n\t[Key] a\n\t[Value]\n\t\t[Array]\n\t\t\t[String] x & y\n\t[Key] b\n\t[Value]\n\t\t[Bool] true\n\t[Key] c\n\t[Value]\n\t\t[Int] 1\n',
  )
  const { stdout } = await done('-d', '--entitlements', '-', '--xml', tool)
  expect(plistToJson(parseDictionary(Buffer.from(stdout)))).toEqual(values)
  expect((await done('-d', '--entitlements', ':-', tool)).stdout).toBe(stdout)
  const file = join(tempFolder(), 'der')
  await done('-d', '--entitlements', file, '--der', tool)
  expect(readFileSync(file)).toEqual(signaturesIn(tool)[0].get(7).subarray(8))
})

test('text from a file cannot reach the terminal or the runner', async () => {
  const tool = demoTool()
  const values = { key: '\\u0041\n::error::a ##[error]b' }
  const identifier = '\u001b[2J\n::error::a'
  await done('-s-', '-i', identifier, '--entitlements', fileWith('e', plist(values)), tool)
  const tree = await done('-dv', '--entitlements', '-', tool)
  const xml = await done('-d', '--entitlements', '-', '--xml', tool)
  const printed = tree.stderr + tree.stdout + xml.stdout
  expect(printed).not.toMatch(/^\s*::|##\[/m)
  expect(printed).not.toContain('\u001b')
  expect(plistToJson(parseDictionary(Buffer.from(xml.stdout)))).toEqual(values)
})
