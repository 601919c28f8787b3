// The entitlements that have a special meaning to signing, and the engines that need some.

import { readBytes } from '../../core/source.js'
import { fileAt, nameOf } from '../../core/tree.js'
import { exportsSymbolStartingWith, linkedLibraries } from '../../formats/macho/linkage.js'
import { findSegment, MH_EXECUTE, type Slice } from '../../formats/macho/slice.js'
import type { PlistDictionary } from '../../formats/plist/value.js'
import type { Signable } from '../code.js'

export const debugEntitlement = 'com.apple.security.get-task-allow'
export const applicationIdentifier = 'com.apple.application-identifier'
export const deviceApplicationIdentifier = 'application-identifier'
export const teamIdentifier = 'com.apple.developer.team-identifier'
export const appSandbox = 'com.apple.security.app-sandbox'
export const allowDyldVariables = 'com.apple.security.cs.allow-dyld-environment-variables'

const restricted = /^(com\.apple\.(developer|vm)\.|keychain-access-groups$)/

/**
 * The keys that macOS honours only with a provisioning profile; without one it kills the process.
 * The application identifier counts only beside others: Sparkle ships a bare tool with it alone.
 */
export function restrictedEntitlements(entitlements: PlistDictionary): string[] {
  const keys = [...entitlements.keys()].filter((key) => restricted.test(key))
  const hasIdentifier = keys.length > 0 && entitlements.has(applicationIdentifier)
  return hasIdentifier ? [applicationIdentifier, ...keys] : keys
}

/** The keys that are known neither to be free to all, nor to need a profile. */
export function unknownEntitlements(entitlements: PlistDictionary): string[] {
  const known = restrictedEntitlements(entitlements)
  return [...entitlements.keys()].filter(
    (key) => !key.startsWith('com.apple.security.') && !known.includes(key),
  )
}

export const allowJit = 'com.apple.security.cs.allow-jit'
const allowUnsignedMemory = 'com.apple.security.cs.allow-unsigned-executable-memory'
export const disableLibraryValidation = 'com.apple.security.cs.disable-library-validation'

interface JitEngine {
  readonly name: string
  /** The entitlements without which it cannot start. */
  readonly needs: readonly string[]
}

const pyInstallerCookie = Buffer.from('MEI\x0c\x0b\x0a\x0b\x0e', 'latin1')

/**
 * The engine is recognised by what the executable loads and exports, since its name may be
 * anything.
 */
export function engineOf(code: Signable): JitEngine | undefined {
  const slices = code.machO?.slices ?? []
  if (slices[0]?.fileType !== MH_EXECUTE) return undefined
  const libraries = slices.flatMap(linkedLibraries).map(nameOf)
  if (libraries.includes('Electron Framework')) {
    // The plug-in helper exists to load other people's code.
    const forPlugins = code.path.endsWith('(Plugin).app')
    const more = forPlugins ? [allowUnsignedMemory, disableLibraryValidation] : []
    return { name: 'Electron', needs: [allowJit, ...more] }
  }
  if (libraries.some((name) => /^lib(jli|jvm)\.dylib$/.test(name)) || isJavaLauncher(code)) {
    return { name: 'the JVM', needs: [allowJit, allowUnsignedMemory] }
  }
  if (slices.some(hostsJavaScript) || libraries.some((name) => /^libnode\b/.test(name))) {
    // On Intel these engines also make code in memory that was not mapped for JIT.
    const more = slices.some(({ arch }) => arch.startsWith('x86_64')) ? [allowUnsignedMemory] : []
    return { name: 'Node, Bun or Deno', needs: [allowJit, ...more] }
  }
  return undefined
}

function hostsJavaScript(slice: Slice): boolean {
  return (
    ['NODE_SEA', '__BUN'].some((name) => findSegment(slice, name)) ||
    exportsSymbolStartingWith(slice, '_napi_create_function')
  )
}

/** The launcher that jpackage writes opens the JVM by path, from its configuration file. */
function isJavaLauncher(code: Signable): boolean {
  if (code.kind !== 'bundle') return false
  const { root, executable } = code.layout
  return fileAt(code.tree, `${root}/app/${nameOf(executable)}.cfg`) !== undefined
}

/** A PyInstaller one-file program ends with the cookie of its archive. */
export function isPyInstallerOneFile({ source, signatureRange }: Slice): boolean {
  const end = Math.min(signatureRange?.offset ?? source.size, source.size)
  const length = Math.min(end, 256)
  return readBytes(source, end - length, length).includes(pyInstallerCookie)
}
