// The engines that we know: what each one needs, and the signs by which it is recognised.

import { allowJit, allowUnsignedMemory, disablePageProtection } from './entitlements.js'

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
  /** The file names of its runtime, if that is neither built into the program nor in its app. */
  readonly absentRuntime?: RegExp
}

export interface KnownEngine extends Engine {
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
  /** Its version as a whole C string. A program that merely reads its files may hold that too. */
  readonly version?: RegExp
}

export const jvm: KnownEngine = {
  id: 'jvm',
  name: 'the JVM',
  needs: [allowJit, allowUnsignedMemory],
  libraries: /^lib(jli|jvm)\.dylib$/,
  exports: ['_JLI_Launch', '_gHotSpotVMStructs'],
  marks: ['JLI_Launch\0'],
  entryPoints: ['JNI_CreateJavaVM\0'],
}

/** A Native AOT program has none of these signs, and needs nothing. */
export const dotNet: KnownEngine = {
  id: 'dotnet',
  name: '.NET',
  needs: [allowJit],
  libraries: /^lib(coreclr|hostfxr)\.dylib$/,
  exports: ['_DotNetRuntimeInfo', '_coreclr_initialize'],
  marks: ['hostfxr_main'],
  entryPoints: ['hostfxr_initialize_for_', 'coreclr_initialize\0'],
}

export const mono: KnownEngine = {
  id: 'mono',
  name: 'Mono',
  needs: [allowJit, allowUnsignedMemory],
  // Unity's manual signs with the last of these alone.
  alternatives: [allowUnsignedMemory, disablePageProtection],
  libraries: /^libmono(bdwgc|sgen|boehm)?[-.\d]*\.dylib$/,
  exports: ['_mono_jit_init'],
  entryPoints: ['mono_jit_init'],
}

export const v8: KnownEngine = {
  id: 'v8',
  name: 'V8',
  needs: [allowJit],
  isLaxOnIntel: true,
  libraries: /^lib(node|v8)[.\d]*\.dylib$/,
  exports: ['__ZN2v87Isolate3New'],
  marks: ['v8::HandleScope::CreateHandle()'],
}

/** CPython itself makes no code. The callbacks of ctypes and cffi do, and so does Numba. */
export const python: KnownEngine = {
  id: 'python',
  name: 'Python',
  needs: [allowUnsignedMemory],
  alternatives: [disablePageProtection],
  isGuess: true,
  libraries: /^(Python3?T?|libpython[.\d]+[a-z]*\.dylib)$/,
  exports: ['_Py_Initialize'],
  entryPoints: ['Py_Initialize', 'Py_BytesMain\0', 'Py_Main\0'],
}

/** It does not map its memory for JIT, so allow-jit alone is not enough. */
export const wasmtime: KnownEngine = {
  id: 'wasmtime',
  name: 'Wasmtime',
  needs: [allowUnsignedMemory, allowJit],
  alternatives: [disablePageProtection],
  isGuess: true,
  libraries: /^libwasmtime[.\d]*\.dylib$/,
  exports: [
    '_wasmtime_module_new',
    '__ZN8wasmtime7runtime11code_memory',
    '__ZN12wasmtime_jit11code_memory',
  ],
}

/** Dart's runtime maps the code of an ELF snapshot by itself, and no signature covers that. */
export const dart: Engine = {
  id: 'dart',
  name: 'Dart',
  needs: [allowUnsignedMemory],
  alternatives: [disablePageProtection],
  isGuess: true,
}

export const knownEngines: readonly KnownEngine[] = [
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
    version: /LuaJIT(?<![^\0]LuaJIT) 2\.\d\.[\w.-]{1,32}(?:\0| -- )/,
  },
  wasmtime,
  {
    id: 'other-compiler',
    name: 'Julia, PyPy or Wasmer',
    needs: [allowUnsignedMemory, allowJit],
    alternatives: [disablePageProtection, allowJit],
    isGuess: true,
    libraries: /^lib(julia|pypy[.\d]*-c|wasmer)[.\d]*\.dylib$/,
  },
]
