// A Homebrew cask, as far as it can be read without running Ruby: one `cask "token" do … end`, whose
// stanzas each start a line at the same depth. Stanzas are kept as text, so editing some of them
// leaves the others as their author wrote them.

import { damaged } from '../core/error.js'

export interface Cask {
  /** Up to and including the line that opens the cask. */
  readonly head: string
  readonly indent: string
  /** Each with all of its lines, less the first one's indent. A blank line is an empty stanza. */
  readonly stanzas: readonly string[]
  /** From the line that closes the cask. */
  readonly tail: string
}

/** The order that `brew style` wants. A blank line separates these groups. */
const stanzaGroups = [
  ['arch'],
  ['version', 'sha256'],
  ['url', 'name', 'desc', 'homepage'],
  ['livecheck'],
  ['auto_updates', 'conflicts_with', 'depends_on', 'container'],
  ['suite', 'app', 'pkg', 'installer', 'binary', 'manpage'],
  ['preflight', 'postflight'],
  ['uninstall'],
  ['zap'],
  ['caveats'],
]
const stanzaOrder = stanzaGroups.flat()

/** Far above any real line. It keeps the search for strings from taking long. */
const longestLine = 10_000
const literal = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs

export function newCask(token: string): Cask {
  return { head: `cask ${rubyString(token)} do`, indent: '  ', stanzas: [], tail: 'end\n' }
}

export function parseCask(text: string): Cask {
  const lines = text.split('\n')
  if (lines.some((line) => line.length > longestLine)) throw damaged('it has too long a line')
  const isCode = (line: string): boolean => !/^\s*(#|$)/.test(line)
  const first = lines.findIndex(isCode)
  const last = lines.findLastIndex(isCode)
  if (!/^cask ["'][^"']+["'] do\b/.test(lines[first] ?? '') || !/^end\b/.test(lines[last] ?? '')) {
    throw damaged('it is not one cask from `cask` to `end`')
  }
  const body = lines.slice(first + 1, last)
  const indent = /^\s*/.exec(body.find(isCode) ?? '')?.[0] || '  '
  const stanzas: string[] = []
  /** The lines of the stanza that is being read. */
  let open: string[] = []
  let depth = 0
  let heredocEnd: string | undefined
  for (const [index, line] of body.entries()) {
    open.push(open.length === 0 ? line.trimStart() : line)
    if (heredocEnd !== undefined) {
      if (line.trim() === heredocEnd) heredocEnd = undefined
    } else {
      const code = line
        .replace(literal, '_')
        .replace(/(^|\s)#.*/, '')
        .trimEnd()
      const isOwnLine = open.length === 1 || line.startsWith(`${indent}end`)
      // Deeper lines may hold a regular expression, in which a lone quote is in order.
      if (isCode(line) && (!line.startsWith(indent) || (isOwnLine && /["']/.test(code)))) {
        throw damaged(`line ${first + index + 2} is not a part of a stanza`)
      }
      if (open.length === 1 && /^\s*end\b/.test(code)) throw damaged('it has an `end` too many')
      if (open.length === 1 && /\bdo( \|.*\|)?$|^\s*(if|unless|case)\b/.test(code)) depth = 1
      else if (isOwnLine) depth = 0
      heredocEnd = /<<[~-]?['"]?([A-Z_]+)/.exec(code.includes('<<') ? line : '')?.[1]
      const next = body[index + 1] ?? ''
      const goesOn = /[,[({\\]$/.test(code) || /^\s*[\])}]/.test(next) || isDeeper(next, indent)
      if (goesOn && isCode(open[0] ?? '')) continue
    }
    if (depth > 0 || heredocEnd !== undefined) continue
    stanzas.push(open.join('\n'))
    open = []
  }
  if (open.length > 0) throw damaged('its last stanza is not closed')
  const head = lines.slice(0, first + 1).join('\n')
  return { head, indent, stanzas, tail: lines.slice(last).join('\n') }
}

function isDeeper(line: string, indent: string): boolean {
  return line.trim() !== '' && line.length - line.trimStart().length > indent.length
}

export function encodeCask({ head, indent, stanzas, tail }: Cask): string {
  return [head, ...stanzas.map((stanza) => stanza && indent + stanza), tail].join('\n')
}

/** Empty for a comment or a blank line. */
export function stanzaName(stanza: string): string {
  return /^\w*/.exec(stanza)?.[0] ?? ''
}

export function named(name: string): (stanza: string) => boolean {
  return (stanza) => stanzaName(stanza) === name
}

/** The cask with `added` in the place of the stanzas that `isReplaced` picks, or else in their order. */
export function withStanzas(
  cask: Cask,
  added: readonly string[],
  isReplaced: (stanza: string) => boolean = () => false,
): Cask {
  const stanzas = cask.stanzas.filter((stanza) => !isReplaced(stanza))
  const at = cask.stanzas.findIndex(isReplaced)
  if (at >= 0) stanzas.splice(at, 0, ...added)
  else for (const stanza of added) insertInOrder(stanzas, stanza)
  // A stanza that went may leave a blank line at either end, or two in a row.
  const tidy = stanzas.filter((stanza, index) => stanza !== '' || stanzas[index - 1])
  return { ...cask, stanzas: tidy.at(-1) === '' ? tidy.slice(0, -1) : tidy }
}

function insertInOrder(stanzas: string[], stanza: string): void {
  const rankOf = (one: string): number => stanzaOrder.indexOf(stanzaName(one))
  const groupOf = (one = ''): number =>
    stanzaGroups.findIndex((all) => all.includes(stanzaName(one)))
  let at = 1 + stanzas.findLastIndex((one) => rankOf(one) >= 0 && rankOf(one) <= rankOf(stanza))
  if (stanzas[at] === '' && groupOf(stanzas[at + 1]) === groupOf(stanza)) at++
  const gapTo = (other?: string): string[] =>
    other && groupOf(other) !== groupOf(stanza) ? [''] : []
  stanzas.splice(at, 0, ...gapTo(stanzas[at - 1]), stanza, ...gapTo(stanzas[at]))
}

/** Text, or the name of a stanza whose value Ruby puts in its place. */
export type StringPart = string | { readonly variable: string }

/** In double quotes, Ruby would run whatever follows a `#`. */
export function rubyString(...parts: readonly StringPart[]): string {
  const escaped = parts.map((part) =>
    typeof part === 'string'
      ? part
          .replace(/["#\\]/g, '\\$&')
          .replace(/\p{Cc}/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
      : `#{${part.variable}}`,
  )
  return `"${escaped.join('')}"`
}

/**
 * The value of a stanza's first string, or of the one after `key:`. Undefined if there is none, or if
 * it takes more Ruby than `variables` to tell.
 */
export function stringIn(
  stanza: string | undefined,
  variables: Readonly<Record<string, string | undefined>> = {},
  key?: string,
): string | undefined {
  const start = key ? `\\b${key}:\\s*` : '^\\w+[ (]\\s*'
  const quoted = new RegExp(`${start}(${literal.source})`, 's').exec(stanza ?? '')?.[1]
  if (!quoted?.startsWith('"')) return quoted?.slice(1, -1).replace(/\\(['\\])/g, '$1')
  let isKnown = true
  const marks = /\\u([\da-f]{4})|\\(["#\\])|#\{(\w+)\}|\\|#[{$@]/gi
  const value = quoted.slice(1, -1).replace(marks, (_, code, escaped, name) => {
    const known = Object.hasOwn(variables, name) ? variables[name] : escaped
    const text = code ? String.fromCharCode(Number.parseInt(code, 16)) : known
    isKnown &&= text !== undefined
    return text
  })
  return isKnown ? value : undefined
}

/** The stanza with `value`, a Ruby string, in the place of its first argument. */
export function withFirstString(stanza: string, value: string): string {
  // An interpolation may hold quotes of its own, as in "#{version.tr(".", "_")}".
  const first = /^(\w+[ (]\s*)(?:"(?:#\{[^{}]*\}|\\.|#(?!\{)|[^"\\#])*"|'(?:[^'\\]|\\.)*'|[^,\n]*)/s
  return stanza.replace(first, (_, start) => start + value)
}
