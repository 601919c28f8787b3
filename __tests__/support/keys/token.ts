// SoftHSM, with a store of its own for each call.
import { execFileSync } from 'node:child_process'
import { createPublicKey } from 'node:crypto'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { findModule } from '../../../src/keys/token/connect.js'
import { keyPem, save } from '../../keys/files.js'
import { tempFolder } from '../context.js'
import { program } from '../outside.js'
import { rsaKey } from './certificates.js'

export const pin = 'p1n;&-4821'
export const managementKey = '010203040506070801020304050607080102030405060708'

export function softHsm(t, labels = ['release']) {
  const tool = program(t, 'softhsm2-util')
  const folder = tempFolder()
  mkdirSync(join(folder, 'tokens'))
  const env = { SOFTHSM2_CONF: join(folder, 'softhsm2.conf') }
  writeFileSync(env.SOFTHSM2_CONF, `directories.tokendir = ${folder}/tokens\nlog.level = ERROR\n`)
  const util = (...args) => execFileSync(tool, [...args, '--pin', pin], { env })
  for (const label of labels)
    util('--init-token', '--free', '--label', label, '--so-pin', '87654321')
  const module = findModule({ moduleName: 'softhsm2' }, {})
  return {
    env,
    module,
    uri: (path = '') => `pkcs11:${path}?module-path=${module}`,
    put: (key, id = '01', token = labels[0]) =>
      util('--import', save(keyPem(key)), '--token', token, '--label', `key ${id}`, '--id', id),
    /** What OpenSC sees there. */
    objects: () =>
      String(
        execFileSync(
          program(t, 'pkcs11-tool'),
          ['--module', module, '--token-label', labels[0], '--pin', pin, '-O'],
          { env, stdio: 'pipe' },
        ),
      ),
  }
}

export function tokenKey(t, privateKey = rsaKey()) {
  const token = softHsm(t)
  token.put(privateKey)
  const env = { ...token.env, MACHSEAL_KEY_PIN: pin }
  return {
    ...token,
    key: token.uri('token=release;id=%01'),
    env,
    privateKey,
    publicKey: createPublicKey(privateKey),
  }
}

export function compile(t, source, output, ...flags) {
  const path = fileURLToPath(new URL(source, import.meta.url))
  execFileSync(program(t, 'cc'), [
    '-shared',
    '-fPIC',
    '-std=gnu11',
    '-Wall',
    '-Werror',
    '-o',
    output,
    path,
    ...flags,
  ])
}

/** SoftHSM behind yubikey.c, installed where machseal looks first. */
export function yubiKey(t) {
  const token = softHsm(t)
  const folder = tempFolder()
  const log = join(folder, 'log')
  writeFileSync(log, '')
  const values = { INNER: token.module, LOG: log, PIN: pin, MANAGEMENT_KEY: managementKey }
  compile(
    t,
    'yubikey.c',
    join(folder, 'libykcs11.so.2'),
    '-ldl',
    ...Object.entries(values).map(([name, value]) => `-D${name}="${value}"`),
  )
  const takeLog = () => {
    const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean)
    writeFileSync(log, '')
    return lines
  }
  return { ...token, takeLog, env: { ...token.env, LD_LIBRARY_PATH: folder } }
}
