import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { succeeds } from '../../system/io-error.js'
import { onWindows } from '../../system/windows.js'
import type { TokenUri } from './uri.js'

/** Yubico's own first: OpenSC's can sign with a YubiKey, but cannot make a key on it. */
const usualNames = ['ykcs11', 'opensc-pkcs11']

function usualFolders(env: Context['env']): string[] {
  if (onWindows) {
    const below = ['Yubico/Yubico PIV Tool/bin', 'OpenSC Project/OpenSC/pkcs11']
    return below.map((folder) => join(env.ProgramFiles ?? 'C:/Program Files', folder))
  }
  const machine = process.arch === 'arm64' ? 'aarch64' : 'x86_64'
  const libraries = [
    ...(env.LD_LIBRARY_PATH?.split(delimiter).filter(Boolean) ?? []),
    '/usr/local/lib',
    '/opt/homebrew/lib',
    '/Library/OpenSC/lib',
    `/usr/lib/${machine}-linux-gnu`,
    '/usr/lib64',
    '/usr/lib',
  ]
  return libraries.flatMap((folder) => [folder, join(folder, 'pkcs11'), join(folder, 'softhsm')])
}

function filesIn(folder: string): string[] {
  let names: string[] = []
  succeeds(() => {
    names = readdirSync(folder).sort()
  })
  return names
}

/** The library that speaks to the token. A bare name that is no file is left to the system's loader. */
export function modulePathOf(uri: TokenUri, { cwd, env }: Context): string {
  if (!uri.modulePath) return findModule(uri, env)
  const path = resolve(cwd, uri.modulePath)
  return /[/\\]/.test(uri.modulePath) || existsSync(path) ? path : uri.modulePath
}

/** Searches the usual folders for the module that the URI names, or else for a usual one. */
export function findModule({ moduleName }: TokenUri, env: Context['env']): string {
  const stem = (name: string): string => name.replace(/^lib|\.(so[.\d]*|dylib|dll)$/g, '')
  for (const wanted of moduleName ? [stem(moduleName)] : usualNames) {
    for (const folder of usualFolders(env)) {
      const file = filesIn(folder).find((name) => name !== wanted && stem(name) === wanted)
      if (file) return resolve(folder, file)
    }
  }
  throw new MachsealError(
    'not-found',
    `No PKCS#11 module ${moduleName ? 'of that name ' : ''}is installed`,
    {
      hint: 'For a YubiKey, install ykcs11 or Yubico’s PIV Tool. Or name a module: --key pkcs11:?module-path=FILE',
    },
  )
}
