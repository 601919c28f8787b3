import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { unquoted } from '../core/text.js'
import type { FileRole, FileUse, ValueSource, ValueType } from './option.js'
import { linesOf, stringOf } from './values.js'

/** No key or certificate is shorter as text. */
const shortestKeyText = 64

/** Resolves a path from its config file's folder. A final slash, which marks a folder, is kept. */
function resolvedPath(given: string, { file, flat, cwd }: ValueSource): string {
  const name = flat ? given.trim() : given
  if (isAbsolute(name)) return name
  const path = file === undefined ? name : join(dirname(file), name)
  return cwd === undefined ? path : resolve(cwd, path)
}

function isText(given: unknown): given is string {
  return typeof given === 'string' && given.trim() !== '' && !given.includes('\0')
}

/** A result's path stays as it was given, because the report names it that way. */
export function path(placeholder: string, role: FileRole): ValueType<string, string> {
  const parse = (given: unknown, origin: ValueSource): string =>
    resolvedPath(
      stringOf(given, origin),
      role === 'result' ? { ...origin, cwd: undefined } : origin,
    )
  return {
    placeholder,
    parse,
    files: (given, origin) => (isText(given) ? [{ role, path: resolvedPath(given, origin) }] : []),
  }
}

/**
 * A path is resolved, and content is passed on unchanged. Both are strings, so the stage that reads
 * the value must decide again which of the two it is.
 * `bare` removes the marks that this stage ignores around a path.
 */
export function pathOrContent(
  placeholder: string,
  role: FileRole,
  isContent: (value: string) => boolean,
  bare: (value: string) => string = (value) => value,
): ValueType<string, string> {
  function parse(given: unknown, origin: ValueSource): string {
    const value = stringOf(given, origin)
    const names = [value, bare(value)].filter(Boolean).map((name) => resolvedPath(name, origin))
    const existing = names.find((name) => existsSync(name))
    return existing ?? (isContent(value) ? value : (names.at(-1) ?? value))
  }
  function files(given: unknown, origin: ValueSource): FileUse[] {
    if (!isText(given)) return []
    const value = parse(given, origin)
    const existing = [...new Set([value, bare(value)])].filter((name) => existsSync(name))
    if (existing.length > 0) return existing.map((path) => ({ role, path }))
    if (!isContent(given)) return [{ role, path: value }]
    return role === 'secret' ? [{ role, content: value }] : []
  }
  return { placeholder, parse, files }
}

/** True if the value is a key itself, as PEM, JSON or base64, and not a path. */
export function isKeyContent(value: string): boolean {
  if (/-----BEGIN|^\s*["']?\{/.test(value)) return true
  // zsh shows a % after output that ends without a line break, and it gets copied too.
  return value.length >= shortestKeyText && !/[^\w+/=\s\\"'-]/.test(value.replace(/%["'\s]*$/, ''))
}

/** A public key or a certificate for one, which needs no hiding. */
export const publicCredential: ValueType<string, string> = pathOrContent(
  'FILE',
  'read',
  isKeyContent,
  unquoted,
)

/** A key or certificate. Whatever does not look like the name of a file is taken for a secret. */
export const credential: ValueType<string, string> = {
  ...pathOrContent('FILE', 'secret', isKeyContent, unquoted),
  secrets(given: unknown, origin: ValueSource): string[] {
    if (typeof given !== 'string' || existsSync(resolvedPath(given, origin))) return []
    return isKeyContent(given) || !/\.\w{1,8}\s*$/.test(given) ? [given] : []
  },
}

/** One credential a line, except that PEM and wrapped base64 are one value over many lines. */
export function splitCredentials(value: string, origin: ValueSource): string[] {
  const lines = linesOf(value)
  const isWhole = (line: string): boolean =>
    existsSync(resolvedPath(line, origin)) || /^MI.{200}/.test(line)
  return isKeyContent(value) && !lines.every(isWhole) ? [value] : lines
}
