import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { exportsSymbolStartingWith } from '../../src/formats/macho/linkage.js'
import { check, sign } from '../../src/index.js'
import { cStringsOf } from '../../src/kinds/macho/evidence.js'
import { adHoc, offline, sliceOf } from '../support/apple.js'
import { addFiles, appBundle, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { libraryWith, programWith } from '../support/programs.js'

vi.mock('../../src/formats/macho/linkage.js', { spy: true })
vi.mock('../../src/kinds/macho/evidence.js', { spy: true })

const jit = 'com.apple.security.cs.allow-jit'
const unsigned = 'com.apple.security.cs.allow-unsigned-executable-memory'
const anyLibrary = 'com.apple.security.cs.disable-library-validation'
const hardened = { ...adHoc, flags: 'runtime' }

const holding = (...strings) => ({ imports: ['_dlopen'], strings })
const folderOf = (files) => addFiles(tempFolder(), files)
const appOf = (files) => join(folderOf({ 'A.app': appBundle('A', files) }), 'A.app')
const keysOf = (result, ending) => Object.keys(sliceOf(result, ending).entitlements ?? {}).sort()
const severities = ({ findings }, code) =>
  findings.filter((found) => found.code === code).map(({ severity }) => severity)
const librariesNamed = (names, folder = '') =>
  Object.fromEntries(names.map((name) => [folder + name, libraryWith()]))

test('the exports of a library and the strings of a program are searched once', async () => {
  const links = ['liba.dylib', 'libb.dylib']
  const program = programWith({ ...holding(), links })
  const path = appOf({
    ...librariesNamed(links, 'Contents/Frameworks/'),
    ...Object.fromEntries(['A', 'b', 'c'].map((name) => [`Contents/MacOS/${name}`, program])),
  })
  vi.clearAllMocks()
  await sign(path, hardened)
  const { calls } = vi.mocked(exportsSymbolStartingWith).mock
  expect(calls.filter(([, prefix]) => prefix === '_luaJIT_setmode')).toHaveLength(5)
  expect(cStringsOf).toHaveBeenCalledTimes(3)
})

const publish = '__ZN8wasmtime7runtime11code_memory10CodeMemory7publish17h0E'
const newDart = { exports: ['_Dart_LoadELF', '_Dart_LoadMachODylib'] }

test.for([
  ['Wasmtime in a Rust program', [jit, unsigned], { exports: [publish] }],
  ['a Dart that loads only ELF', [unsigned], { exports: ['_Dart_LoadELF'] }],
  ['Dart with an ELF snapshot', [unsigned], newDart, { 'a.snapshot': '\x7fELF' }],
  ['Dart with a Mach-O snapshot', [], newDart, librariesNamed(['a.snapshot'])],
  ['a bare host of Mono', [jit, unsigned], holding('mono_jit_init_version')],
  [
    'Unity’s player without Mono',
    [],
    { ...holding('mono_jit_init'), links: ['UnityPlayer.dylib'] },
  ],
  ['LuaJIT’s version', [jit, unsigned], holding('jit', 'LuaJIT 2.1.0-beta3')],
  ['a message about LuaJIT', [], holding('Unsupported: LuaJIT 2.0 bytecode')],
  ['a message that ends in a version', [], holding('Needs LuaJIT 2.1.0')],
])('%s gets %j', async ([, keys, evidence, files]) => {
  const result = await sign(folderOf({ tool: programWith(evidence), ...files }), hardened)
  expect(keysOf(result, 'tool')).toEqual(keys)
})

test('Wasmtime is found among the constants of a stripped program', async () => {
  const imports = ['_mprotect', '___register_frame']
  const tool = programWith({ imports, strings: ['unable to make memory executable'] })
  tool.bytes.write('__const\0\0', tool.bytes.indexOf('__cstring'))
  expect(keysOf(await sign(folderOf({ tool }), hardened), 'tool')).toEqual([jit, unsigned])
})

test('LuaJIT’s version alone is a guess', async () => {
  const path = folderOf({ tool: programWith(holding('LuaJIT 2.1.1700000000')) })
  await sign(path, { ...hardened, preset: 'none' })
  expect(severities(await check(path, offline), 'missing-jit-entitlement')).toEqual(['warning'])
})

test.for([
  [['_struct.cpython-312-darwin.so'], []],
  [['_struct.cpython-312-darwin.so', '_ctypes.cpython-312-darwin.so'], [unsigned]],
  [['math.so', '_cffi_backend.so'], [unsigned]],
  [['math.so', 'libllvmlite.dylib'], [unsigned]],
  [['_speedups.cpython-312-darwin.so'], [unsigned]],
])('Python with %j gets %j', async ([modules, keys]) => {
  const path = appOf({
    'Contents/MacOS/A': programWith({ links: ['libpython3.12.dylib'] }),
    ...librariesNamed(['libpython3.12.dylib', ...modules], 'Contents/Frameworks/'),
  })
  expect(keysOf(await sign(path, hardened), 'A.app')).toEqual(keys)
})

const appHost = holding('hostfxr_main_startupinfo')

test.for([
  ['.NET’s launcher alone', ['warning'], appHost, []],
  ['Java’s launcher alone', ['warning'], holding('JLI_Launch'), []],
  ['a launcher beside its runtime', [], appHost, ['libcoreclr.dylib']],
  ['a launcher with its runtime built in', [], { ...appHost, exports: ['_DotNetRuntimeInfo'] }, []],
  ['a launcher that may load any library', [], appHost, [], { [anyLibrary]: true }],
])('library validation in %s gives %j', async ([, expected, evidence, libraries, entitlements]) => {
  const path = folderOf({ tool: programWith(evidence), ...librariesNamed(libraries) })
  const result = await sign(path, { ...hardened, entitlements })
  const own = result.findings.filter(({ message }) => message.includes('neither built in'))
  expect(severities({ findings: own }, 'library-validation')).toEqual(expected)
})

test.for([
  ['python', ['warning']],
  ['-S A=b node --flag', ['warning']],
  ['/opt/homebrew/bin/ruby', ['warning']],
  ['zsh', []],
  ['perl', []],
])('a main script for env %s gives %j', async ([words, expected]) => {
  const script = { bytes: Buffer.from(`#!/usr/bin/env ${words}\n`), mode: 0o755 }
  const result = await check(appOf({ 'Contents/MacOS/A': script }), offline)
  expect(severities(result, 'bad-executable')).toEqual(expected)
})

test('a framework that names a missing executable gets a warning', async () => {
  const info = plist({ CFBundleExecutable: 'K', CFBundleIdentifier: 'com.example.k' })
  const path = appOf({ 'Contents/Frameworks/K.framework/Resources/Info.plist': info })
  expect(severities(await check(path, offline), 'missing-executable')).toEqual(['warning'])
})
