import type { Finding } from '../../core/finding.js'
import { flag } from '../../core/phrase.js'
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

/** A finding with its slices named in its message. `more` counts the like ones that are not listed. */
export type Folded = Finding & { readonly more: number }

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

export function withMore({ message, more }: Folded): string {
  return more ? `${message}; the same in ${count(more, 'more file')}` : message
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
  const folded = foldFindings(findings, verbose)
  const line = (one: Folded): string => {
    const severity = paint(one.severity === 'error' ? 'red' : 'yellow', `${one.severity}:`)
    return `  ${severity} ${safeLines(withMore(one), '    ')} ${paint('dim', `[${one.code}]`)}`
  }
  const files = groupBy(folded, ({ path }) => path).flatMap((group) => [
    paint('bold', safeLine(group[0].path)),
    ...group.map(line),
  ])
  const hints = hintsOf(findings).map(({ codes, hint }) => `hint (${codes}): ${safeLines(hint)}`)
  const quoted = groupBy(
    findings.filter(({ appleMessage }) => appleMessage),
    ({ code }) => code,
  ).map(([{ code, appleMessage = '' }]) => `Apple’s words (${code}): ${safeLine(appleMessage)}`)
  const unfold = folded.some(({ more }) => more > 0) ? [`${flag('verbose')} lists every file.`] : []
  return [...files, ...quoted, ...hints, ...unfold]
}
