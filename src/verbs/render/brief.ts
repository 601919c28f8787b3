// What a command that changes files says of its warnings: each kind once for each input. The
// result itself keeps them all, for `--verbose` and `--json`.

import { formats } from '../../core/defaults.js'
import type { Finding } from '../../core/finding.js'
import type { Result } from '../../core/result.js'
import { parentOf } from '../../core/tree.js'
import { type Folded, foldFindings, groupBy } from './findings.js'

/** The kinds of warning of one input share this many lines, though each gets at least one. */
const warningLines = 2

/** Finds the output that a path lies in. */
export function outputFinder({ outputs = [] }: Result): (path: string) => string | undefined {
  const known = new Map(outputs.map((output) => [output.replace(/\/$/, ''), output]))
  return (path) => {
    for (let above = path; above !== ''; above = parentOf(above)) {
      if (known.has(above)) return known.get(above)
    }
    return undefined
  }
}

/** The result that a distributable was built around, which is the first with the same facts. */
function sourceOf(output: string, { artifacts = [] }: Result): string {
  const own = artifacts.find(({ path }) => path === output)
  if (!formats.some((format) => format === own?.format)) return output
  const source = artifacts.find(({ name, arch }) => name === own?.name && arch === own?.arch)
  return source?.path ?? output
}

/** The warnings of one input and its distributables, less repeats for the packed copies. */
function withoutCopies(
  warnings: readonly Finding[],
  outputOf: (path: string) => string | undefined,
): Finding[] {
  return groupBy(warnings, ({ code, message }) => `${code} ${message}`).flatMap((alike) => {
    const first = outputOf(alike[0].path)
    return alike.filter(({ path }) => outputOf(path) === first)
  })
}

/** The first few messages of each kind, each with its first file and a count of the others. */
function condensed(warnings: readonly Finding[]): Folded[] {
  const kinds = groupBy(foldFindings(warnings, true), ({ code }) => code)
  const share = Math.max(1, Math.floor(warningLines / kinds.length))
  return kinds.flatMap((kind) => {
    const messages = groupBy(kind, ({ message }) => message)
    const unlisted = messages.slice(share).flat().length
    return messages.slice(0, share).map((files, index, listed) => ({
      ...files[0],
      appleMessage: undefined,
      more: files.length - 1,
      others: index === listed.length - 1 ? unlisted : 0,
    }))
  })
}

/** The errors as any command lists them, and then the warnings in brief. */
export function briefFindings(result: Result): Folded[] {
  const { findings, outputs = [], items = [] } = result
  const outputOf = outputFinder(result)
  const sources = new Map(outputs.map((output) => [output, sourceOf(output, result)]))
  const inputOf = (path: string): string | undefined => sources.get(outputOf(path) ?? '')
  // Code that has no place for a ticket is covered by the stapled image or package around it.
  const covered = new Set(
    items.flatMap(({ path, stapled }) => {
      const source = sources.get(path)
      return stapled && source !== undefined && source !== path ? [source] : []
    }),
  )
  const isRemedied = ({ code, path }: Finding): boolean =>
    code === 'cannot-staple' && covered.has(inputOf(path) ?? '')
  const errors = findings.filter(({ severity }) => severity === 'error')
  const warnings = findings.filter((found) => found.severity === 'warning' && !isRemedied(found))
  return [
    ...foldFindings(errors),
    ...groupBy(warnings, ({ path }) => inputOf(path) ?? '').flatMap((ofInput) =>
      condensed(withoutCopies(ofInput, outputOf)).map((one) => ({
        ...one,
        output: outputOf(one.path),
      })),
    ),
  ]
}
