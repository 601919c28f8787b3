import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { keyPem } from '../../keys/files.js'
import { tempFolder } from '../context.js'
import { program } from '../outside.js'
import { compile } from './token.js'

/** keychain.c in the place of both frameworks. `identities` are `[private key, certificate]`. */
export function keychain(t, identities) {
  const folder = tempFolder()
  const library = join(folder, 'library')
  compile(t, 'keychain.c', library, `-DFOLDER="${folder}"`, `-DOPENSSL="${program(t, 'openssl')}"`)
  for (const name of ['CoreFoundation', 'Security']) {
    mkdirSync(join(folder, `${name}.framework`))
    symlinkSync(library, join(folder, `${name}.framework`, name))
  }
  for (const [index, [key, certificate]] of identities.entries()) {
    writeFileSync(join(folder, `${index}.key`), keyPem(key))
    writeFileSync(join(folder, `${index}.cer`), certificate)
  }
  return {
    env: { DYLD_FRAMEWORK_PATH: folder },
    failWith: (status) => writeFileSync(join(folder, 'error'), String(status)),
    liveReferences: () => Number(readFileSync(join(folder, 'live'), 'utf8')),
  }
}
