// The few calls of Core Foundation and Security.framework that signing needs.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { loadKoffi, loadLibrary, type NativeFunction } from '../../system/koffi.js'

/** A CFTypeRef. By Apple's rule, one from a Create or Copy function must be released. */
export type Ref = bigint

const coreFoundation = {
  CFArrayGetCount: 'long (void *)',
  CFArrayGetValueAtIndex: 'void * (void *, long)',
  CFDataCreate: 'void * (void *, void *, long)',
  CFDataGetBytePtr: 'void * (void *)',
  CFDataGetLength: 'long (void *)',
  CFDictionaryCreate: 'void * (void *, void **, void **, long, void *, void *)',
  CFErrorGetCode: 'long (void *)',
  CFRelease: 'void (void *)',
}

const security = {
  SecCertificateCopyData: 'void * (void *)',
  SecIdentityCopyCertificate: 'int32 (void *, _Out_ void **)',
  SecIdentityCopyPrivateKey: 'int32 (void *, _Out_ void **)',
  SecItemCopyMatching: 'int32 (void *, _Out_ void **)',
  SecKeyCreateSignature: 'void * (void *, void *, void *, _Out_ void **)',
  SecKeyIsAlgorithmSupported: 'uint8 (void *, long, void *)',
}

export interface Frameworks
  extends Readonly<Record<keyof typeof coreFoundation | keyof typeof security, NativeFunction>> {
  /** The value of an exported constant, such as kSecClass. */
  constant(name: string): Ref
  /** The caller releases it. */
  dictionary(constants: Readonly<Record<string, string>>): Ref
  /** Copies the bytes of a CFData, and releases it. */
  takeData(data: Ref): Buffer
}

/** The system's own are in the shared cache, and not on disk. */
function frameworkPath(name: string, { env }: Context): string {
  const below = `${name}.framework/${name}`
  const folders = env.DYLD_FRAMEWORK_PATH?.split(delimiter).filter(Boolean) ?? []
  const override = folders.map((folder) => join(folder, below)).find((path) => existsSync(path))
  if (override) return override
  if (process.platform === 'darwin') return `/System/Library/Frameworks/${below}`
  throw new MachsealError('unsupported', 'There is a Keychain only on macOS', {
    hint: 'Export the identity from Keychain Access as a .p12 file, and give it as --certificate.',
  })
}

export async function loadFrameworks(context: Context): Promise<Frameworks> {
  const paths = {
    core: frameworkPath('CoreFoundation', context),
    sec: frameworkPath('Security', context),
  }
  const koffi = await loadKoffi(context)
  const core = loadLibrary(koffi, paths.core)
  const sec = loadLibrary(koffi, paths.sec)
  function bind<Name extends string>(
    library: typeof core,
    signatures: Record<Name, string>,
  ): Record<Name, NativeFunction> {
    const bound = Object.entries<string>(signatures).map(([name, signature]) => [
      name,
      library.func(signature.replace('(', `${name}(`)),
    ])
    return Object.fromEntries(bound)
  }
  const cf = bind(core, coreFoundation)
  const constant = (name: string): Ref =>
    koffi.decode((name.startsWith('kCF') ? core : sec).symbol(name), 'void *')
  return {
    ...cf,
    ...bind(sec, security),
    constant,
    dictionary(constants) {
      const keys = Object.keys(constants).map(constant)
      const values = Object.values(constants).map(constant)
      const callbacks = ['Key', 'Value'].map((side) =>
        core.symbol(`kCFTypeDictionary${side}CallBacks`),
      )
      return cf.CFDictionaryCreate(null, keys, values, keys.length, ...callbacks)
    },
    takeData(data) {
      const length = Number(cf.CFDataGetLength(data))
      const bytes = Buffer.from(
        length > 0 ? koffi.decode(cf.CFDataGetBytePtr(data), 'uint8', length) : [],
      )
      cf.CFRelease(data)
      return bytes
    },
  }
}
