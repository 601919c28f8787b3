// Engines make code at run time, which the hardened runtime forbids without an entitlement. A
// program may have any name, so its engines are recognised by evidence. docs/signing.md lists what
// each one gets.

import { readBytes, readStart, type Source } from '../../core/source.js'
import { fileAt, joinPath, nameOf, parentOf, resolvePath } from '../../core/tree.js'
import { findSegment, type Slice } from '../../formats/macho/slice.js'
import { executablePath, isExecutable, type Signable } from '../code.js'
import { allowJit, allowUnsignedMemory, disableLibraryValidation } from './entitlements.js'
import {
  constantsOf,
  cStringsOf,
  exportsAny,
  fileNameOf,
  importedSymbols,
  linkedNames,
  loadedNames,
  remembered,
  type Shipped,
  shippedIn,
} from './evidence.js'
import { isForMac } from './kind.js'
import {
  dart,
  dotNet,
  type Engine,
  jvm,
  type KnownEngine,
  knownEngines,
  mono,
  python,
  v8,
  wasmtime,
} from './known-engines.js'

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

/** Every C string that is a sign of an engine, so that one pass over a program finds them all. */
const telltales = new RegExp(
  [
    ...knownEngines.flatMap(({ marks = [], entryPoints = [], version }) =>
      [...marks, ...entryPoints]
        .map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
        .concat(version?.source ?? []),
    ),
    chromiumFramework,
    'ChromeMain\0',
    /lib[\w.-]{1,40}\.dylib/.source,
  ].join('|'),
  'g',
)

/** Where these modules of Python's own library are files, `_ctypes` is not built in either. */
const standardModules =
  /^(_(struct|socket|json|ssl|hashlib|datetime|random)|math|select|binascii|unicodedata)(\.cpython-[^.]+)?\.so$/
const modulesThatMakeCode = /^(_ctypes|_cffi_backend|_objc|libllvmlite)\./

/** One program, with what has been read of it. */
interface Evidence {
  readonly code: Signable
  readonly shipped: Shipped
  readonly loaded: readonly string[]
  readonly imports: ReadonlySet<string>
  /** The telltales among its C strings. */
  readonly strings: ReadonlySet<string>
  /** The engines that it, or a library that is loaded with it, is named for or exports. */
  readonly linked: ReadonlySet<KnownEngine>
}

const enginesExportedBy = remembered((code: Signable) =>
  knownEngines.filter(({ exports }) => exportsAny(code, exports)),
)

const librariesByEngine = remembered(({ libraries }: Shipped) => {
  const names = [...libraries.keys()]
  return new Map(
    knownEngines.map((engine) => [engine, names.filter((name) => engine.libraries.test(name))]),
  )
})

/** True if an app ships Python's modules, and none of them makes code. */
const shipsPlainPython = remembered(({ libraries }: Shipped) => {
  const ships = (pattern: RegExp): boolean =>
    [...libraries.keys()].some((name) => pattern.test(name))
  return ships(standardModules) && !ships(modulesThatMakeCode)
})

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
  const strings = new Set(isInert ? [] : cStringsOf(code).toString('latin1').match(telltales))
  const loaded = loadedNames(code, shipped)
  const files = [code, ...loaded.flatMap((name) => shipped.libraries.get(name) ?? [])]
  const linked = new Set([
    ...files.flatMap(enginesExportedBy),
    ...knownEngines.filter(({ libraries }) => loaded.some((name) => libraries.test(name))),
  ])
  const evidence = { code, shipped, imports, strings, loaded, linked }
  const engines = knownEngines.flatMap((engine) => {
    const verdict = judge(engine, evidence)
    if (!verdict) return []
    const { needs, ...rest } = forProcessors(engine, code)
    const more = loadsInstalledRuntime(engine, evidence) ? [disableLibraryValidation] : []
    const isGuess = engine.isGuess || verdict === 'may run'
    const absentRuntime = lacksRuntime(engine, evidence) ? engine.libraries : undefined
    return [{ ...rest, needs: [...needs, ...more], isGuess, absentRuntime } satisfies Engine]
  })
  const all = [...chromiumIn(evidence), ...engines, ...(mapsDartSnapshot(code) ? [dart] : [])]
  const isCovered = all.some(({ needs }) => needs.includes(allowJit))
  return !isCovered && jitImports.some((name) => imports.has(name)) ? [...all, unknownEngine] : all
}

function judge(engine: KnownEngine, evidence: Evidence): 'runs' | 'may run' | undefined {
  const { code, shipped, loaded, linked, imports, strings } = evidence
  const holds = (texts: readonly string[] = []): boolean => texts.some((text) => strings.has(text))
  if (engine === python && shipsPlainPython(shipped)) return undefined
  if (linked.has(engine) || holds(engine.marks)) return 'runs'
  if (engine === wasmtime && holdsStrippedWasmtime(evidence)) return 'runs'
  if (engine === jvm && isJavaLauncher(code)) return 'runs'
  if (engine === python && code.machO?.slices.some(isPyInstallerOneFile)) return 'runs'
  const libraries = librariesOf(engine, shipped)
  const holdsVersion = [...strings].some((text) => engine.version?.test(text))
  if (libraries.length === 0) {
    // Unity's player looks for Mono even in a game that IL2CPP has compiled, which needs nothing.
    const isUnity =
      loaded.includes('UnityPlayer.dylib') || shipped.libraries.has('GameAssembly.dylib')
    if (engine === mono && isUnity) return undefined
    return holdsVersion || holds(engine.entryPoints) ? 'may run' : undefined
  }
  if (holds(engine.entryPoints) || holds(libraries)) return 'runs'
  if (engine === mono && loaded.includes('UnityPlayer.dylib')) return 'runs'
  // An app's own program is the likely host of an engine that no other program there runs.
  const runsEngine = (program: Signable): boolean =>
    enginesAmong(program, shipped).some(({ id }) => id === engine.id)
  const isOnlyHost =
    code.kind === 'bundle' &&
    imports.has('_dlopen') &&
    librariesOf(engine, shippedIn(code)).length > 0 &&
    !shippedIn(code).programs.some((other) => other !== code && runsEngine(other))
  return holdsVersion || isOnlyHost ? 'may run' : undefined
}

function librariesOf(engine: KnownEngine, shipped: Shipped): string[] {
  return librariesByEngine(shipped).get(engine) ?? []
}

/**
 * Rust keeps its strings among a program's constants, which are large. They are searched only in a
 * program that registers unwind tables as it runs, as Wasmtime does for the code that it makes.
 */
function holdsStrippedWasmtime({ code, imports }: Evidence): boolean {
  const mayMakeCode = imports.has('___register_frame') && imports.has('_mprotect')
  return mayMakeCode && constantsOf(code).includes('unable to make memory executable')
}

/** A newer runtime also takes a Mach-O snapshot, which is signed and so needs no entitlement. */
function mapsDartSnapshot(code: Signable): boolean {
  if (!exportsAny(code, ['_Dart_LoadELF'])) return false
  if (!exportsAny(code, ['_Dart_LoadMachODylib'])) return true
  return [...code.tree.list(parentOf(executablePath(code))).keys()].some((name) => {
    const snapshot = /\.(snapshot|aot)$/.test(name) && fileBeside(code, name)
    return snapshot && readStart(snapshot, 4).toString('latin1') === '\x7fELF'
  })
}

/** An app may keep such a file in Resources, with a symlink beside the program. */
function fileBeside(code: Signable, name: string): Source | undefined {
  const path = resolvePath(code.tree, joinPath(parentOf(executablePath(code)), name))
  return path === undefined ? undefined : fileAt(code.tree, path)?.content
}

function lacksRuntime(engine: KnownEngine, { code, shipped }: Evidence): boolean {
  if (engine !== jvm && engine !== dotNet) return false
  return librariesOf(engine, shipped).length === 0 && !enginesExportedBy(code).includes(engine)
}

function forProcessors(engine: KnownEngine, { machO }: Signable): Engine {
  const { id, name, needs, alternatives, isLaxOnIntel } = engine
  const isLax = isLaxOnIntel && machO?.slices.some(({ arch }) => arch.startsWith('x86_64'))
  return { id, name, alternatives, needs: isLax ? [...needs, allowUnsignedMemory] : needs }
}

/** A runtime that the user has installed is signed by another team than the program. */
function loadsInstalledRuntime(engine: KnownEngine, { code, shipped, strings }: Evidence): boolean {
  if (engine === jvm) {
    const opensJvm = strings.has('JLI_Launch\0') || strings.has('JNI_CreateJavaVM\0')
    return code.kind === 'bundle' && opensJvm && librariesOf(jvm, shipped).length === 0
  }
  if (engine !== dotNet || librariesOf(dotNet, shipped).length > 0) return false
  // A self-contained app lists `includedFrameworks` there instead.
  const config = fileBeside(code, `${fileNameOf(code)}.runtimeconfig.json`)
  return config !== undefined && /"frameworks?"\s*:/.test(String(readStart(config, 65536)))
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
    strings.has(chromiumFramework) ||
    strings.has('ChromeMain\0')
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
