// Engines make code at run time, which the hardened runtime forbids without an entitlement. A
// program may have any name, so its engines are recognised by evidence. docs/signing.md lists what
// each one gets.

import { readBytes, readStart } from '../../core/source.js'
import { fileAt, joinPath, nameOf, parentOf } from '../../core/tree.js'
import { findSegment, type Slice } from '../../formats/macho/slice.js'
import { executablePath, isExecutable, type Signable } from '../code.js'
import {
  allowJit,
  allowUnsignedMemory,
  disableLibraryValidation,
  disablePageProtection,
} from './entitlements.js'
import {
  cStringsOf,
  exportsAny,
  fileNameOf,
  importedSymbols,
  linkedNames,
  loadedNames,
  type Shipped,
  shippedIn,
} from './evidence.js'
import { isForMac } from './kind.js'

export interface Engine {
  readonly id: string
  /** Only for messages. */
  readonly name: string
  /** The entitlements that it gets. The first is the one that lets it make code. */
  readonly needs: readonly [string, ...string[]]
  /** Entitlements that do as well as the first of `needs`. */
  readonly alternatives?: readonly string[]
  /** True if the program may never run it, or if it may work without the entitlement. */
  readonly isGuess?: boolean
}

interface KnownEngine extends Engine {
  /** On Intel it also makes code in memory that was not mapped for JIT. */
  readonly isLaxOnIntel?: boolean
  /** The file names of its libraries. */
  readonly libraries: RegExp
  /** The starts of symbols that only the engine exports. */
  readonly exports?: readonly string[]
  /** C strings that only the engine and its own launchers hold. */
  readonly marks?: readonly string[]
  /** The functions that any program looks up in order to start it. */
  readonly entryPoints?: readonly string[]
}

const jvm: KnownEngine = {
  id: 'jvm',
  name: 'the JVM',
  needs: [allowJit, allowUnsignedMemory],
  libraries: /^lib(jli|jvm)\.dylib$/,
  exports: ['_JLI_Launch', '_gHotSpotVMStructs'],
  marks: ['JLI_Launch\0'],
  entryPoints: ['JNI_CreateJavaVM\0'],
}

/** A Native AOT program has none of these signs, and needs nothing. */
const dotNet: KnownEngine = {
  id: 'dotnet',
  name: '.NET',
  needs: [allowJit],
  libraries: /^lib(coreclr|hostfxr)\.dylib$/,
  exports: ['_DotNetRuntimeInfo', '_coreclr_initialize'],
  marks: ['hostfxr_main'],
  entryPoints: ['hostfxr_initialize_for_', 'coreclr_initialize\0'],
}

const mono: KnownEngine = {
  id: 'mono',
  name: 'Mono',
  needs: [allowJit, allowUnsignedMemory],
  // Unity's manual signs with the last of these alone.
  alternatives: [allowUnsignedMemory, disablePageProtection],
  libraries: /^libmono(bdwgc|sgen|boehm)?[-.\d]*\.dylib$/,
  exports: ['_mono_jit_init'],
  entryPoints: ['mono_jit_init'],
}

const v8: KnownEngine = {
  id: 'v8',
  name: 'V8',
  needs: [allowJit],
  isLaxOnIntel: true,
  libraries: /^lib(node|v8)[.\d]*\.dylib$/,
  exports: ['__ZN2v87Isolate3New'],
  marks: ['v8::HandleScope::CreateHandle()'],
}

/** CPython itself makes no code. The callbacks of ctypes and cffi do, and so does Numba. */
const python: KnownEngine = {
  id: 'python',
  name: 'Python',
  needs: [allowUnsignedMemory],
  alternatives: [disablePageProtection],
  isGuess: true,
  libraries: /^(Python3?T?|libpython[.\d]+[a-z]*\.dylib)$/,
  exports: ['_Py_Initialize'],
  entryPoints: ['Py_Initialize', 'Py_BytesMain\0', 'Py_Main\0'],
}

const knownEngines: readonly KnownEngine[] = [
  jvm,
  dotNet,
  mono,
  v8,
  python,
  {
    // Only a build that asks for it maps its memory for JIT. The usual one does not.
    id: 'luajit',
    name: 'LuaJIT',
    needs: [allowUnsignedMemory, allowJit],
    alternatives: [disablePageProtection],
    libraries: /^(libluajit.*\.dylib|LuaJIT)$/i,
    exports: ['_luaJIT_setmode'],
    marks: ['LuaJIT 2.'],
  },
  {
    id: 'other-compiler',
    name: 'Julia, PyPy or a WebAssembly compiler',
    needs: [allowUnsignedMemory, allowJit],
    alternatives: [disablePageProtection, allowJit],
    isGuess: true,
    libraries: /^lib(julia|pypy[.\d]*-c|wasmtime|wasmer)[.\d]*\.dylib$/,
    exports: ['_wasmtime_module_new'],
  },
]

/** On Apple silicon, whatever writes to memory that is mapped for JIT must call one of these. */
const jitImports = ['_pthread_jit_write_protect_np', '_pthread_jit_write_with_callback_np']
const unknownEngine: Engine = {
  id: 'unknown',
  name: 'a JIT compiler',
  needs: [allowJit],
  isGuess: true,
}

const chromiumFramework = 'Chromium Embedded Framework'
/** The keys from which the launchers of Oracle, JetBrains and Eclipse read the JVM's settings. */
const javaInfoKeys = ['JVMRuntime', 'JVMMainClassName', 'JVMOptions', 'Eclipse']

/** One program, with what has been read of it. */
interface Evidence {
  readonly code: Signable
  readonly shipped: Shipped
  readonly loaded: readonly string[]
  readonly imports: ReadonlySet<string>
  readonly strings: Buffer
}

const enginesByCode = new WeakMap<Signable, readonly Engine[]>()

/** The engines that run in the process of `code`. `app` is the outermost bundle around it. */
export function enginesOf(code: Signable, app: Signable = code): readonly Engine[] {
  return isExecutable(code) && isForMac(code) ? enginesAmong(code, shippedIn(app)) : []
}

function enginesAmong(code: Signable, shipped: Shipped): readonly Engine[] {
  const engines = enginesByCode.get(code) ?? findEngines(code, shipped)
  enginesByCode.set(code, engines)
  return engines
}

export function isElectron(code: Signable): boolean {
  return isExecutable(code) && linkedNames(code).includes('Electron Framework')
}

/** Chromium has a helper app for each kind of process that needs entitlements of its own. */
export function helperRole({ path }: Signable): string | undefined {
  return /\((Renderer|GPU|Plugin)\)\.app$/.exec(path)?.[1]
}

/** Electron and Node are known by load commands and exports, so their huge strings are not read. */
function findEngines(code: Signable, shipped: Shipped): Engine[] {
  if (isElectron(code)) return [chromiumEngine('Electron', code)]
  if (hostsJavaScript(code))
    return [forProcessors({ ...v8, id: 'javascript-host', name: 'Node, Bun or Deno' }, code)]
  const imports = importedSymbols(code)
  // A program that imports neither of these can open no library, and make no memory executable.
  const isInert = imports.size > 0 && !imports.has('_dlopen') && !imports.has('_mprotect')
  const strings = isInert ? Buffer.alloc(0) : cStringsOf(code)
  const evidence = { code, shipped, imports, strings, loaded: loadedNames(code, shipped) }
  const engines = knownEngines.flatMap((engine) => {
    const verdict = judge(engine, evidence)
    if (!verdict) return []
    const { needs, ...rest } = forProcessors(engine, code)
    const more = loadsInstalledRuntime(engine, evidence) ? [disableLibraryValidation] : []
    const isGuess = engine.isGuess || verdict === 'may run'
    return [{ ...rest, needs: [...needs, ...more], isGuess } satisfies Engine]
  })
  const all = [...chromiumIn(evidence), ...engines]
  const isCovered = all.some(({ needs }) => needs.includes(allowJit))
  return !isCovered && jitImports.some((name) => imports.has(name)) ? [...all, unknownEngine] : all
}

function judge(engine: KnownEngine, evidence: Evidence): 'runs' | 'may run' | undefined {
  const { code, shipped, loaded, imports, strings } = evidence
  const holds = (texts: readonly string[] = []): boolean =>
    texts.some((text) => strings.includes(text))
  const linked = loaded.flatMap((name) => shipped.libraries.get(name) ?? [])
  if (loaded.some((name) => engine.libraries.test(name)) || holds(engine.marks)) return 'runs'
  if ([code, ...linked].some((file) => exportsAny(file, engine.exports))) return 'runs'
  if (engine === jvm && isJavaLauncher(code)) return 'runs'
  if (engine === python && code.machO?.slices.some(isPyInstallerOneFile)) return 'runs'
  const libraries = librariesOf(engine, shipped)
  if (libraries.length === 0) {
    // Unity's player looks for Mono even in a game that IL2CPP has compiled, which needs nothing.
    return engine !== mono && holds(engine.entryPoints) ? 'may run' : undefined
  }
  if (holds(engine.entryPoints) || holds(libraries.filter((name) => name.endsWith('.dylib'))))
    return 'runs'
  if (engine === mono && loaded.includes('UnityPlayer.dylib')) return 'runs'
  // An app's own program is the likely host of an engine that no other program there runs.
  const runsEngine = (program: Signable): boolean =>
    enginesAmong(program, shipped).some(({ id }) => id === engine.id)
  const isOnlyHost =
    code.kind === 'bundle' &&
    imports.has('_dlopen') &&
    librariesOf(engine, shippedIn(code)).length > 0 &&
    !shippedIn(code).programs.some((other) => other !== code && runsEngine(other))
  return isOnlyHost ? 'may run' : undefined
}

function librariesOf(engine: KnownEngine, { libraries }: Shipped): string[] {
  return [...libraries.keys()].filter((name) => engine.libraries.test(name))
}

function forProcessors(engine: KnownEngine, { machO }: Signable): Engine {
  const { id, name, needs, alternatives, isLaxOnIntel } = engine
  const isLax = isLaxOnIntel && machO?.slices.some(({ arch }) => arch.startsWith('x86_64'))
  return { id, name, alternatives, needs: isLax ? [...needs, allowUnsignedMemory] : needs }
}

/** A runtime that the user has installed is signed by another team than the program. */
function loadsInstalledRuntime(engine: KnownEngine, { code, shipped, strings }: Evidence): boolean {
  if (engine === jvm) {
    const opensJvm = strings.includes('JLI_Launch\0') || strings.includes('JNI_CreateJavaVM\0')
    return code.kind === 'bundle' && opensJvm && librariesOf(jvm, shipped).length === 0
  }
  if (engine !== dotNet || librariesOf(dotNet, shipped).length > 0) return false
  // A self-contained app lists `includedFrameworks` there instead.
  const config = fileAt(code.tree, `${executablePath(code)}.runtimeconfig.json`)
  return config !== undefined && /"frameworks?"\s*:/.test(String(readStart(config.content, 65536)))
}

function chromiumEngine(name: string, code: Signable): Engine {
  // The plug-in helper exists to load other people's code.
  const more = helperRole(code) === 'Plugin' ? [allowUnsignedMemory, disableLibraryValidation] : []
  return { id: 'chromium', name, needs: [allowJit, ...more] }
}

/** Outside Electron, V8 runs only in Chromium's helpers. They open its framework with dlopen. */
function chromiumIn({ code, shipped, loaded, strings }: Evidence): Engine[] {
  const engine = chromiumEngine('Chromium', code)
  if (loaded.includes('QtWebEngineCore') && fileNameOf(code).startsWith('QtWebEngineProcess'))
    return [engine]
  const opensChromium =
    loaded.includes(chromiumFramework) ||
    strings.includes(chromiumFramework) ||
    strings.includes('ChromeMain\0')
  if (helperRole(code)) {
    const isShipped = [...shipped.libraries.keys()].some((name) => name.endsWith(' Framework'))
    return opensChromium || isShipped ? [engine] : []
  }
  // Without a helper for rendering, any program that opens the framework may be given that work.
  const hasRenderer = shipped.programs.some((program) => helperRole(program) === 'Renderer')
  return opensChromium && !hasRenderer ? [{ ...engine, isGuess: true }] : []
}

function hostsJavaScript(code: Signable): boolean {
  const isPacked = (slice: Slice): boolean =>
    ['NODE_SEA', '__BUN'].some((name) => findSegment(slice, name))
  return code.machO?.slices.some(isPacked) || exportsAny(code, ['_napi_create_function'])
}

/** These launchers open the JVM by a path from their settings, as jpackage's does from its .cfg. */
function isJavaLauncher(code: Signable): boolean {
  const folder = parentOf(executablePath(code))
  const config = joinPath(parentOf(folder), `app/${fileNameOf(code)}.cfg`)
  if (nameOf(folder) === 'MacOS' && fileAt(code.tree, config)) return true
  return code.kind === 'bundle' && javaInfoKeys.some((key) => code.layout.info.has(key))
}

const pyInstallerCookie = Buffer.from('MEI\x0c\x0b\x0a\x0b\x0e', 'latin1')

/** A PyInstaller one-file program ends with the cookie of its archive. */
export function isPyInstallerOneFile({ source, signatureRange }: Slice): boolean {
  const end = Math.min(signatureRange?.offset ?? source.size, source.size)
  const length = Math.min(end, 256)
  return readBytes(source, end - length, length).includes(pyInstallerCookie)
}
