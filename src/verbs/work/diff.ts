import type { Context } from '../../core/context.js'
import { distinct, hasErrors } from '../../core/finding.js'
import type { Item, Result } from '../../core/result.js'
import { itemOf } from '../../inspect/describe.js'
import { differencesOf } from '../../inspect/diff.js'
import { align, type Side } from '../../inspect/pairs.js'
import type { Settings } from '../../options/settings.js'
import { findOnlyInput } from '../../release/inputs.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { damageOf, inspectInput } from './inspecting.js'

export async function diff(
  [pathA = '', pathB = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const inputA = await findOnlyInput([pathA], context)
  const inputB = await findOnlyInput([pathB], context)
  const options = await verifyOptionsOf(settings, context)
  const inA = await inspectInput(inputA, options, context)
  const inB = await inspectInput(inputB, options, context)
  const sides = align(
    { label: inputA.label, children: inA },
    { label: inputB.label, children: inB },
  )
  const differences = differencesOf(...sides, settings.times ?? false)
  // What cannot be read cannot be called the same.
  const findings = distinct(damageOf([...inA, ...inB]))
  const ok = differences.length === 0 && !hasErrors(findings)
  return { ok, verified: false, findings, items: sides.map(briefItem), differences }
}

/** Where only contents are compared, the item is a container with no signature. */
function briefItem({ label, own }: Side): Item {
  if (!own) return { path: label, kind: 'archive', slices: [] }
  const { path, kind, slices, stapled } = itemOf(own)
  return { path, kind, slices: slices.map(({ details: _, ...summary }) => summary), stapled }
}
