import type { Finding } from '../../core/finding.js'
import { flag } from '../../core/phrase.js'
import { pathBelow } from '../../core/tree.js'
import type { Paint } from './safe-text.js'
import { safeLine, safeLines } from './safe-text.js'

const mostAlike = 5

/** Every changed file is listed, as that is what the user needs. One mistake loses all modes at once. */
const mostOfKind: Readonly<Partial<Record<Finding['code'], number>>> = {
  'file-added': Infinity,
  'file-modified': Infinity,
  'file-missing': Infinity,
  'not-executable': 1,
}

/** A finding with its slices named in its message. */
export interface Folded extends Finding {
  /** How many more files have the same message, and are not listed. */
  readonly more: number
  /** How many more findings of its kind have other messages, and are not listed. */
  readonly others?: number
  /** The result that it is listed under, if not under its own path. */
  readonly output?: string
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}

/** Joins the slices of each file, and keeps the first few files of each message. Errors first. */
export function foldFindings(findings: readonly Finding[], listAll = false): Folded[] {
  const isError = ({ severity }: Finding): number => Number(severity === 'error')
  const ordered = findings.toSorted((a, b) => isError(b) - isError(a))
  const alike = groupBy(ordered, ({ severity, code, message }) =>
    !listAll && mostOfKind[code] === 1 ? code : `${severity} ${code} ${message}`,
  )
  return alike.flatMap((group) => {
    const files = groupBy(group, ({ path }) => path)
    const listed = listAll ? files : files.slice(0, mostOfKind[group[0].code] ?? mostAlike)
    return listed.map((slices, index) => {
      const [first] = slices
      const arches = [...new Set(slices.flatMap(({ arch }) => arch ?? []))].join(', ')
      const message = arches ? `${first.message} (${arches})` : first.message
      const more = index === listed.length - 1 ? files.length - listed.length : 0
      return { ...first, message, more }
    })
  })
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

export function withMore({ message, more, others }: Folded): string {
  const same = more ? `; the same in ${count(more, 'more file')}` : ''
  return `${message}${same}${others ? `; ${others} more of this kind` : ''}`
}

/** Each distinct hint, with the codes that it is for. */
export function hintsOf(findings: readonly Finding[]): { codes: string; hint: string }[] {
  return groupBy(findings, ({ hint }) => hint ?? '').flatMap((group) => {
    const { hint } = group[0]
    return hint ? [{ codes: [...new Set(group.map(({ code }) => code))].join(', '), hint }] : []
  })
}

export function findingLines(
  findings: readonly Finding[],
  verbose: boolean,
  paint: Paint,
): string[] {
  return foldedLines(foldFindings(findings, verbose), paint, findings)
}

/** The hints and Apple's words are those of `explained`. */
export function foldedLines(
  folded: readonly Folded[],
  paint: Paint,
  explained: readonly Finding[] = folded,
): string[] {
  const line = (one: Folded): string => {
    const severity = paint(one.severity === 'error' ? 'red' : 'yellow', `${one.severity}:`)
    const below = one.output && pathBelow(one.output, one.path)
    const text = `${below ? `${safeLine(below)}: ` : ''}${withMore(one)}`
    return `  ${severity} ${safeLines(text, '    ')} ${paint('dim', `[${one.code}]`)}`
  }
  const files = groupBy(folded, ({ output, path }) => output ?? path).flatMap((group) => [
    paint('bold', safeLine(group[0].output ?? group[0].path)),
    ...group.map(line),
  ])
  const hints = hintsOf(explained).map(({ codes, hint }) => `hint (${codes}): ${safeLines(hint)}`)
  const quoted = groupBy(
    explained.filter(({ appleMessage }) => appleMessage),
    ({ code }) => code,
  ).map(([{ code, appleMessage = '' }]) => `Apple’s words (${code}): ${safeLine(appleMessage)}`)
  const isCut = folded.some(({ more, others }) => more || others)
  return [...files, ...quoted, ...hints, ...(isCut ? [`${flag('verbose')} lists every file.`] : [])]
}
