// Key material: the value of an option that is either the path of a key or certificate file, or
// that file's content as PEM, JSON or base64.

import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { phrase, type Text } from '../core/phrase.js'
import { unquoted, withoutPromptMark } from '../core/text.js'
import { fromBase64, pastedText } from '../pki/pem.js'
import { readSettingsFile } from '../system/files.js'

/** A value of this shape is a file name and no secret, so an error may quote it. */
const fileName = /^.{1,250}\.(p12|pfx|p8|pem|key|cer|crt|der|json|txt|b64|base64)$/i
/** A shorter value is not masked, since that would hide ordinary words in the log. */
const shortestSecret = 16

/** What reading a key needs of the run. */
export type KeyContext = Pick<Context, 'cwd' | 'secret' | 'scratch'>

/** By `Context.scratch`, which each run has its own of, and every copy of its context shares. */
const remembered = new WeakMap<Context['scratch'], Map<string, unknown>>()

/** Does `work` only the first time that a run asks for `name`. */
export function oncePerRun<T>({ scratch }: KeyContext, name: string, work: () => T): T {
  const results = remembered.get(scratch) ?? new Map<string, unknown>()
  remembered.set(scratch, results)
  if (!results.has(name)) results.set(name, work())
  return results.get(name) as T
}

/** A pipe, as in `<(command)`, can be read only once, so its bytes are kept for the run. */
export function readKeyFile(path: string, context: KeyContext): Buffer {
  const file = resolve(context.cwd, path)
  const read = (): Buffer => readSettingsFile(file)
  const isPipe = existsSync(file) && statSync(file).isFIFO()
  return isPipe ? oncePerRun(context, `pipe ${file}`, read) : read()
}

/** The absolute path of the file that a value names, if there is such a file. */
export function pathIn(value: string, { cwd }: Pick<Context, 'cwd'>): string | undefined {
  const paths = [value, unquoted(value)].filter(Boolean).map((path) => resolve(cwd, path))
  return paths.find((path) => existsSync(path))
}

/** The scheme of a key URI, in lower case. It has at least two letters, unlike a Windows drive. */
export function schemeOf(value: string): string | undefined {
  return /^([a-z][a-z0-9+.-]+):(?!\s)/i.exec(unquoted(value))?.[1]?.toLowerCase()
}

/** Runs `work`. Its errors name the value's file, or the option if the value is no path. */
export function inMaterial<T>(value: string, option: Text, context: KeyContext, work: () => T): T {
  return inFile(pathIn(value, context) ?? option, work)
}

/** True if the bytes start as an ASN.1 SEQUENCE. Only an EC key is small enough for a short length. */
export function isDer(bytes: Uint8Array): boolean {
  const [tag, length = 0] = bytes
  return tag === 0x30 && ((length >= 0x80 && length <= 0x84) || length === bytes.length - 2)
}

/** Decodes base64 until DER, PEM or JSON appears. Undefined if none does. */
export function unwrap(bytes: Uint8Array): Uint8Array | undefined {
  if (isDer(bytes)) return bytes
  const text = unquoted(pastedText(bytes))
  if (text.startsWith('{') || /-----(BEGIN|END)\s/.test(text)) return bytes
  const decoded = fromBase64(withoutPromptMark(text))
  return decoded && unwrap(decoded)
}

/** The bytes of a value that is a path, or the content itself. `option` names it in errors. */
export function readMaterial(value: string, option: Text, context: KeyContext): Uint8Array {
  const path = pathIn(value, context)
  const text = unquoted(value)
  if (path !== undefined || fileName.test(text)) {
    const bytes = readKeyFile(path ?? text, context)
    if (pastedText(bytes).trim() !== '') return unwrap(bytes) ?? bytes
    throw new MachsealError('bad-credentials', phrase`The file given as ${option} is empty`, {
      path,
      hint: 'If it is written from a secret, check that the secret is set for this run.',
    })
  }
  if (text.length >= shortestSecret) context.secret(text)
  enforceLimit('settingsBytes', text.length, option)
  const content = unwrap(Buffer.from(text))
  if (content) return content
  const problem = text === '' ? 'is empty' : 'names no file, and is not a key or certificate'
  throw new MachsealError('bad-credentials', phrase`${option} ${problem}`, {
    hint: 'Give a path, PEM text, or the whole output of `base64 < FILE`.',
  })
}
