import { existsSync } from 'node:fs'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { fromBase64, pastedText } from '../pki/pem.js'
import { readSettingsFile } from '../system/files.js'

/** Only a value of this shape is surely no secret, and may be shown. */
const fileName = /^.{1,250}\.(p12|pfx|p8|pem|key|cer|crt|der|json|txt|b64|base64)$/i
/** Masking anything shorter would blot out ordinary words. */
const shortestSecret = 16

/** Without the spaces and quotes that come along when a value is pasted. */
export function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim()
}

/** The file that a value names, if there is one. */
export function pathIn(value: string): string | undefined {
  return [value, unquoted(value)].find((path) => existsSync(path))
}

/** Runs `work`, and names in its errors the value's file, or else the option. */
export function inMaterial<T>(value: string, option: string, work: () => T): T {
  return inFile(pathIn(value) ?? option, work)
}

/** A SEQUENCE with a long, an indefinite or (for an EC key) a short length. */
export function isDer(bytes: Uint8Array): boolean {
  const [tag, length = 0] = bytes
  return tag === 0x30 && ((length >= 0x80 && length <= 0x84) || length === bytes.length - 2)
}

/** DER, PEM or JSON, from under as many layers of base64 as it has. */
function unwrap(bytes: Uint8Array): Uint8Array | undefined {
  if (isDer(bytes)) return bytes
  const text = unquoted(pastedText(bytes))
  if (text.startsWith('{') || /-----(BEGIN|END)\s/.test(text)) return bytes
  // zsh shows a % after output that ends without a line break, and it gets copied too.
  const decoded = fromBase64(text.replace(/%$/, ''))
  return decoded && unwrap(decoded)
}

/** The bytes of a value that is a path, or the content itself. `option` is as in `--certificate`. */
export function readMaterial(
  value: string,
  option: string,
  context: Pick<Context, 'secret'>,
): Uint8Array {
  const path = pathIn(value)
  const text = unquoted(value)
  if (path !== undefined || fileName.test(text)) {
    const bytes = readSettingsFile(path ?? text)
    if (pastedText(bytes).trim() !== '') return unwrap(bytes) ?? bytes
    throw new MachsealError('bad-credentials', `The file given as ${option} is empty`, {
      path,
      hint: 'If it is written from a secret, check that the secret is set for this run.',
    })
  }
  if (text.length >= shortestSecret) context.secret(text)
  enforceLimit('settingsBytes', text.length, option)
  const content = unwrap(Buffer.from(text))
  if (content) return content
  const problem = text === '' ? 'is empty' : 'names no file, and is not a key or certificate'
  throw new MachsealError('bad-credentials', `${option} ${problem}`, {
    hint: 'Give a path, PEM text, or the whole output of `base64 < FILE`.',
  })
}
