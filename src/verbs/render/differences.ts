import type { Difference, Json, Result } from '../../core/result.js'
import { count, groupBy } from './findings.js'
import { itemDescriber } from './items.js'
import type { Paint } from './safe-text.js'
import { safeLine } from './safe-text.js'

export function valueText(value: Json | undefined): string {
  if (value === undefined) return '(none)'
  return typeof value === 'string' ? value : JSON.stringify(value)
}

export function diffVerdict(differences: readonly Difference[], ok: boolean): string {
  if (ok) return 'The signatures are the same. Neither is verified'
  if (differences.length === 0) return 'The signatures cannot be compared in full'
  return `The signatures differ in ${count(new Set(differences.map(({ path }) => path)).size, 'path')}`
}

/** The value on one side of a difference. A list gets one line for each element. */
function sideLines(side: string, value: Json | undefined): string[] {
  const values: readonly (Json | undefined)[] =
    Array.isArray(value) && value.length > 0 ? value : [value]
  return values.map((one, at) => safeLine(`    ${at ? '  ' : `${side}:`} ${valueText(one)}`))
}

/** A change that several slices share is listed once. */
function changeLines(ofPath: readonly Difference[], paint: Paint): string[] {
  return groupBy(ofPath, ({ field, a, b }) => JSON.stringify([field, a, b])).flatMap((slices) => {
    const [{ field, a, b }] = slices
    const arches = slices.flatMap(({ arch }) => arch ?? []).join(', ')
    return [
      safeLine(`  ${field}${arches && ` (${arches})`}`),
      ...sideLines('A', a).map((line) => paint('red', line)),
      ...sideLines('B', b).map((line) => paint('green', line)),
    ]
  })
}

export function differenceLines(result: Result, paint: Paint): string[] {
  const { items = [], differences = [] } = result
  const describe = itemDescriber(result)
  return [
    ...items.map((item, at) => {
      const about = item.kind === 'archive' ? 'the code in it' : describe(item)
      return safeLine(`${at ? 'B' : 'A'}: ${item.path}: ${about}`)
    }),
    ...groupBy(differences, ({ path }) => path).flatMap((group) => [
      paint('bold', safeLine(group[0].path === '.' ? 'The top item' : group[0].path)),
      ...changeLines(group, paint),
    ]),
  ]
}
