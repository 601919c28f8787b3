import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import type { Origin, ValueType } from './option.js'
import { linesOf, stringOf } from './values.js'

/** `join` keeps a final slash, which marks an output as a folder. */
function located(name: string, { file, flat }: Origin): string {
  if (flat) return name.trim()
  return file === undefined || isAbsolute(name) ? name : join(dirname(file), name)
}

export function path(placeholder: string): ValueType<string, string> {
  return { placeholder, parse: (given, origin) => located(stringOf(given, origin), origin) }
}

/** Content is passed on untouched. The stage that reads it tells it from a path again. */
export function pathOrContent(
  placeholder: string,
  isContent: (value: string) => boolean,
): ValueType<string, string> {
  return {
    placeholder,
    parse(given: unknown, origin: Origin): string {
      const value = stringOf(given, origin)
      const file = located(value, origin)
      return isContent(value) && !existsSync(file) ? value : file
    },
  }
}

/** PEM, JSON or base64, as a secret holds them. */
export function isKeyContent(value: string): boolean {
  return /-----BEGIN|^\s*\{/.test(value) || (value.length >= 64 && !/[^\w+/=\s\\"'-]/.test(value))
}

/** A key or certificate. Whatever does not look like the name of a file is taken for a secret. */
export const credential: ValueType<string, string> = {
  ...pathOrContent('FILE', isKeyContent),
  secrets(given: unknown, origin: Origin): string[] {
    if (typeof given !== 'string' || existsSync(located(given, origin))) return []
    return isKeyContent(given) || !/\.\w{1,8}\s*$/.test(given) ? [given] : []
  },
}

/** One credential a line, except that PEM and wrapped base64 are one value over many lines. */
export function splitCredentials(value: string): string[] {
  const lines = linesOf(value)
  const isWhole = (line: string): boolean => existsSync(line) || /^MI.{200}/.test(line)
  return isKeyContent(value) && !lines.every(isWhole) ? [value] : lines
}
