import { chmodSync } from 'node:fs'
import { keyPem, save } from '../../keys/files.js'
import { program } from '../outside.js'
import { rsaKey } from './certificates.js'

export function script(body, name = 'my signer') {
  const path = save(`#!/bin/sh\n${body}\n`, name)
  chmodSync(path, 0o755)
  return path
}

/** OpenSSL as an exec: key. `first` is shell code that runs before it. */
export function programKey(t, first = '', privateKey = rsaKey()) {
  const path = script(
    `${first}\nexec '${program(t, 'openssl')}' dgst "-$1" -sign '${save(keyPem(privateKey))}'`,
  )
  return { key: `exec:${path}`, path, env: {}, privateKey, publicKey: privateKey }
}
