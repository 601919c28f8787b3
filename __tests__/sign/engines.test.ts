import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { check, release, sign } from '../../src/index.js'
import { cStringsOf, importedSymbols } from '../../src/kinds/macho/evidence.js'
import { adHoc, codesOf, developerId, offline, sliceOf, standIns } from '../support/apple.js'
import { addFiles, appBundle, demoApp, demoTool, fileWith, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { libraryWith, programWith } from '../support/programs.js'

const jit = 'com.apple.security.cs.allow-jit'
const unsigned = 'com.apple.security.cs.allow-unsigned-executable-memory'
const anyPages = 'com.apple.security.cs.disable-executable-page-protection'
const anyLibrary = 'com.apple.security.cs.disable-library-validation'
const camera = 'com.apple.security.device.camera'
const sandbox = 'com.apple.security.app-sandbox'

const hardened = { ...adHoc, flags: 'runtime' }
const granting = (...keys) => Object.fromEntries(keys.map((key) => [key, true]))
const grantedTo = (result, ending) => sliceOf(result, ending).entitlements ?? {}

const bundleOf = (name, evidence, files = {}, info = {}) =>
  appBundle(name, { [`Contents/MacOS/${name}`]: programWith(evidence), ...files }, info)

function appOf(evidence, files = {}, info = {}) {
  const folder = addFiles(tempFolder(), { 'A.app': bundleOf('A', evidence, files, info) })
  return join(folder, 'A.app')
}

const shipping = (name, evidence = {}) => ({
  [`Contents/Frameworks/${name}`]: libraryWith(evidence),
})
const opens = { imports: ['_dlopen'] }
const appHost = { ...opens, strings: ['hostfxr_main_startupinfo'] }
const javaLauncher = { ...opens, strings: ['JLI_Launch'] }
const unity = { links: ['UnityPlayer.dylib'] }
const v8 = { imports: ['_mprotect'], strings: ['v8::HandleScope::CreateHandle()'] }
const runtimeConfig = (key) => ({
  'Contents/MacOS/A.runtimeconfig.json': JSON.stringify({ runtimeOptions: { [key]: [] } }),
})

test.for([
  ['a self-contained .NET app', [jit], appHost, runtimeConfig('includedFrameworks')],
  ['a .NET app for the installed runtime', [jit, anyLibrary], appHost, runtimeConfig('frameworks')],
  ['a single-file .NET app', [jit], { exports: ['_DotNetRuntimeInfo'] }],
  ['a Native AOT app', [], { ...opens, exports: ['_DotNetRuntimeDebugHeader'] }],
  ['a launcher of its own JVM', [jit, unsigned], javaLauncher, shipping('libjvm.dylib')],
  ['a launcher of the installed JVM', [jit, unsigned, anyLibrary], javaLauncher],
  ['a launcher that Info.plist sets up', [jit, unsigned], opens, {}, { JVMOptions: [] }],
  ['the only program beside a JVM', [jit, unsigned], opens, shipping('libjvm.dylib')],
  [
    'an app that starts Java as a child',
    [],
    opens,
    {
      ...shipping('libjli.dylib'),
      'Contents/Helpers/java': programWith({ links: ['libjli.dylib'] }),
    },
  ],
  ['an app that can open no library', [], { imports: ['_puts'] }, shipping('libjvm.dylib')],
  ['a tool that only mentions an engine', [], { ...appHost, imports: ['_puts'] }],
  ['a Mono program', [jit, unsigned], { links: ['libmonosgen-2.0.1.dylib'] }],
  ['a Unity game with Mono', [jit, unsigned], unity, shipping('libmonobdwgc-2.0.dylib')],
  ['a Unity game with IL2CPP', [], unity, shipping('GameAssembly.dylib')],
  [
    'LuaJIT under another name, two links away',
    [unsigned, jit],
    { links: ['love'] },
    {
      ...shipping('love', { links: ['Lua'] }),
      ...shipping('Lua', { exports: ['_luaJIT_setmode'] }),
    },
  ],
  ['plain Lua', [], { links: ['Lua'] }, shipping('Lua', { exports: ['_lua_call'] })],
  ['a Python launcher', [unsigned], { ...opens, strings: ['Py_InitializeFromConfig'] }],
  ['V8 on Apple silicon', [jit], v8],
  ['V8 on Intel', [jit, unsigned], { ...v8, arch: 'x86_64' }],
  ['an engine that we do not know', [jit], { imports: ['_pthread_jit_write_protect_np'] }],
  ['an app that links Qt WebEngine', [], { links: ['QtWebEngineCore'] }],
])('%s gets the least that it needs', async ([, keys, evidence, files, info]) => {
  const result = await sign(appOf(evidence, files, info), hardened)
  expect(grantedTo(result, 'A.app')).toEqual(granting(...keys))
  expect(result.findings.map(({ code }) => code)).not.toContain('missing-jit-entitlement')
})

const helpers = (evidence) =>
  Object.fromEntries(
    ['H', 'H (GPU)', 'H (Renderer)', 'H (Plugin)'].map((name) => [
      `Contents/Frameworks/${name}.app`,
      bundleOf(name, evidence, {}, { CFBundleIdentifier: 'com.example.helper' }),
    ]),
  )

test('of an app that embeds Chromium, only the helpers that run V8 get JIT', async () => {
  const cef = { ...opens, strings: ['Chromium Embedded Framework.framework'] }
  const qt = { 'Contents/Helpers/QtWebEngineProcess': programWith({ links: ['QtWebEngineCore'] }) }
  const result = await sign(appOf(cef, { ...helpers(cef), ...qt }), hardened)
  const names = ['A.app', 'H.app', '(GPU).app', '(Renderer).app', '(Plugin).app', 'Process']
  expect(names.map((name) => Object.keys(grantedTo(result, name)).sort())).toEqual([
    [],
    [],
    [jit],
    [jit],
    [jit, unsigned, anyLibrary],
    [jit],
  ])
})

describe('given entitlements', () => {
  const electron = { links: ['Electron Framework'] }
  const signElectron = (options) =>
    sign(appOf(electron, helpers(electron)), { ...hardened, ...options })

  test('are added to the preset’s, and Electron’s plain helper shares the devices', async () => {
    const network = 'com.apple.security.network.client'
    const result = await signElectron({ entitlements: granting(camera, network) })
    expect(['A.app', 'H.app', '(GPU).app'].map((name) => grantedTo(result, name))).toEqual([
      granting(jit, camera, network),
      granting(jit, camera),
      granting(jit),
    ])
  })

  test('give no devices to a helper that inherits the sandbox', async () => {
    const result = await signElectron({ entitlements: granting(camera, sandbox) })
    expect(grantedTo(result, 'H.app')).toEqual(granting(jit))
  })

  test('opt out with false, or with no preset', async () => {
    const refusing = await signElectron({ entitlements: { [jit]: false } })
    const plain = await signElectron({ entitlements: granting(camera), preset: 'none' })
    expect([refusing, plain].map((result) => grantedTo(result, 'A.app'))).toEqual([
      { [jit]: false },
      granting(camera),
    ])
  })

  test('have Xcode’s variables expanded', async () => {
    const { signing, teamId } = await developerId()
    const key = 'com.apple.security.application-groups'
    const groups = ['$(TeamIdentifierPrefix)$(PRODUCT_BUNDLE_IDENTIFIER)', '$(PRODUCT_NAME:lower)']
    const result = await sign(appOf({}), { ...signing, entitlements: { [key]: groups } })
    expect(grantedTo(result, 'A.app')).toEqual({ [key]: [`${teamId}.com.example.A`, 'a'] })
  })

  test.for(['$(APP_GROUP)', '$(PRODUCT_NAME:odd)', '$(DEVELOPMENT_TEAM)', '$(A_$(PRODUCT_NAME))'])(
    'are refused with %s, and embedded with a warning if there is no preset',
    async (variable) => {
      const options = { ...adHoc, entitlements: { 'com.apple.security.a': variable } }
      await expect(sign(demoTool(), options)).rejects.toMatchObject({ code: 'bad-entitlements' })
      const plain = await sign(demoTool(), { ...options, preset: 'none' })
      expect(grantedTo(plain, 'tool')).toEqual(options.entitlements)
      expect(codesOf(plain, 'warning')).toEqual(['bad-entitlements'])
    },
  )
})

const findingsOf = async (path, code) =>
  (await check(path, offline)).findings.filter((found) => found.code === code)

describe('a lack of JIT', () => {
  test.for([
    ['a known engine', ['error'], appHost, {}],
    ['V8 on Apple silicon with only a wider key', ['error'], v8, granting(unsigned)],
    ['V8 on Intel with that key', ['warning'], { ...v8, arch: 'x86_64' }, granting(unsigned)],
    ['an engine whose author opted out', ['warning'], appHost, { [jit]: false }],
    ['a guess', ['warning'], { links: ['libpython3.12.dylib'] }, {}],
    ['Mono as Unity signs it', [], { links: ['libmono.0.dylib'] }, granting(anyPages)],
  ])('in %s gives %j', async ([, severities, evidence, entitlements]) => {
    const path = appOf(evidence)
    await sign(path, { ...hardened, preset: 'none', entitlements })
    const findings = await findingsOf(path, 'missing-jit-entitlement')
    expect(findings.map(({ severity }) => severity)).toEqual(severities)
  })

  test('does not stop a release that has no preset', acceptance, async () => {
    const { options } = await standIns()
    const path = demoApp({ 'Contents/MacOS/host': programWith(appHost) })
    const rules = [{ match: 'host', preset: 'none', flags: 'runtime' }]
    // The made-up program has no entry point, which is not what this test is about.
    const result = await release(path, { ...options, rules, allow: ['dyld-refusal'] })
    expect(codesOf(result, 'warning')).toContain('missing-jit-entitlement')
  })
})

test.for([
  ['NSContactsUsageDescription', 'addressbook'],
  ['NSRemindersFullAccessUsageDescription', 'calendars'],
  ['NSLocationWhenInUseUsageDescription', 'location'],
  ['NSPhotoLibraryAddUsageDescription', 'photos-library'],
])('%s calls for its entitlement', async ([usage, name]) => {
  const key = `com.apple.security.personal-information.${name}`
  const path = appOf({}, {}, { [usage]: 'Why', NSBluetoothAlwaysUsageDescription: 'Not gated' })
  await sign(path, hardened)
  expect(await findingsOf(path, 'missing-usage-entitlement')).toMatchObject([
    { message: `It has ${usage}, but not ${key}` },
  ])
  await sign(path, { ...hardened, entitlements: granting(key) })
  expect(await findingsOf(path, 'missing-usage-entitlement')).toEqual([])
})

test('Sparkle’s Autoupdate gets no warning for its identifier, and then loses it', async () => {
  const path = demoTool('tool-arm64', 'Autoupdate')
  const stock = { 'com.apple.application-identifier': 'org.sparkle-project.Sparkle.Autoupdate' }
  const first = await sign(path, { ...adHoc, entitlements: fileWith('e.plist', plist(stock)) })
  expect([grantedTo(first, 'Autoupdate'), first.findings]).toEqual([stock, []])
  expect(grantedTo(await sign(path, hardened), 'Autoupdate')).toEqual({})
})

test('evidence is read from a damaged program, or refused with our error', () => {
  const imports = ['_dlopen', '_puts']
  const { bytes } = programWith({ ...appHost, imports })
  const read = (file) => {
    const code = { machO: parseMachO(bytesSource(file)) }
    return [[...importedSymbols(code)], String(cStringsOf(code))]
  }
  expect(read(bytes)).toEqual([imports, 'hostfxr_main_startupinfo\0'])
  const damage = fc.property(fc.nat(110), fc.nat(0xffffffff), (word, value) => {
    const copy = Buffer.from(bytes)
    copy.writeUInt32LE(value, word * 4)
    try {
      read(copy)
    } catch (error) {
      expect(error).toBeInstanceOf(MachsealError)
    }
  })
  fc.assert(damage, { seed: 1, numRuns: 300 })
})
