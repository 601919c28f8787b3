import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../support/context.js'
import { program } from '../support/outside.js'

export const certificatePem = (der) => new X509Certificate(der).toString()
export const keyPem = (key, options = {}) =>
  key.export({ type: 'pkcs8', format: 'pem', ...options })
export const pemOf = ({ key, chain }) => keyPem(key) + chain.map(certificatePem).join('')
export const base64 = (content) => Buffer.from(content).toString('base64')

export function save(content, name = 'file') {
  const path = join(tempFolder(), name)
  writeFileSync(path, content)
  return path
}

/** A .p12 file that OpenSSL wrote. */
export function p12Of(t, credentials, password, options = []) {
  const input = save(pemOf(credentials))
  const args = [
    'pkcs12',
    '-export',
    '-in',
    input,
    '-out',
    `${input}.p12`,
    '-passout',
    'env:PASSWORD',
  ]
  execFileSync(program(t, 'openssl'), [...args, ...options], {
    env: { ...process.env, PASSWORD: password },
  })
  return readFileSync(`${input}.p12`)
}

/** The error, with all that a front end could print of it as `text`. */
export async function failureOf(work) {
  try {
    await work()
  } catch (error) {
    return Object.assign(error, {
      text: [error.path, error.message, error.hint, error.cause].join(' | '),
    })
  }
  throw new Error('It did not fail')
}
