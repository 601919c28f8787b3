import { join } from 'node:path'
import { toHex } from '../../core/bytes.js'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { distinct, type Finding, hasErrors } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import type { Item, PartName } from '../../core/result.js'
import { inspectAll, itemOf, itemsOf } from '../../inspect/describe.js'
import { differencesOf } from '../../inspect/diff.js'
import {
  allInspections,
  type Inspection,
  onlySignable,
  selectNested,
  selectPart,
} from '../../inspect/inspection.js'
import { align, type Side } from '../../inspect/pairs.js'
import type { SearchDepth } from '../../kinds/discover.js'
import type { Settings } from '../../options/settings.js'
import { requireNoCodeAt } from '../../release/earlier-results.js'
import {
  findInputs,
  findOnlyInput,
  type Input,
  type Location,
  openInput,
} from '../../release/inputs.js'
import {
  isIntoFolder,
  outputAt,
  refuseOutput,
  requireSeparateOutputs,
} from '../../release/outputs.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { writeFileWhole } from '../../system/staging/staging.js'
import type { VerifyOptions } from '../../verify/signature.js'
import type { DiffResult } from '../diff.js'
import type { InspectResult } from '../inspect.js'

async function inspectInput(
  input: Input,
  options: VerifyOptions,
  context: Context,
  reach?: SearchDepth,
): Promise<Inspection[]> {
  return inspectAll((await openInput(input, context, reach)).codes, options, context)
}

function damageOf(inspections: readonly Inspection[]): Finding[] {
  return allInspections(inspections).flatMap(({ findings }) => findings)
}

export async function inspect(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<InspectResult> {
  const { part, nested, arch, output } = settings
  if (part) return writePart(await findOnlyInput(paths, context), part, settings, context)
  if (arch !== undefined) {
    throw new MachsealError(
      'usage',
      phrase`${flag('arch')} chooses the slice for ${flag('part')}, which is not given`,
      {
        hint: 'Leave it out to see every slice.',
      },
    )
  }
  // It is no error, since a config file may set it for the other commands.
  if (output)
    context.report({
      type: 'info',
      message: phrase`Without ${flag('part')}, no ${flag('output')} is written`,
    })
  const options = await verifyOptionsOf(settings, context)
  const inspections: Inspection[] = []
  for (const input of await findInputs(paths, context)) {
    const tops = await inspectInput(input, options, context)
    for (const top of nested ? [selectNested(tops, input.label, nested)] : tops)
      inspections.push(top)
  }
  const findings = damageOf(inspections)
  return { ok: !hasErrors(findings), verified: false, findings, items: itemsOf(inspections) }
}

async function writePart(
  input: Input,
  name: PartName,
  settings: Settings,
  context: Context,
): Promise<InspectResult> {
  const { nested } = settings
  const output = settings.output && partOutput(input, name, settings.output, settings, context)
  const options = await verifyOptionsOf(settings, context)
  const tops = await inspectInput(input, options, context, nested ? 'everything' : 'outsides')
  const chosen = nested ? [selectNested(tops, input.label, nested)] : tops
  const item = onlySignable(chosen, input.label)
  const bytes = selectPart(item, name, settings)
  const result = {
    ok: !hasErrors(item.findings),
    verified: false,
    findings: item.findings,
  } as const
  if (!output) return { ...result, part: toHex(bytes) }
  writeFileWhole(output.path, bytes)
  return { ...result, outputs: [output.label] }
}

/** In a folder, the file is named for the input and the part: `Demo.app.cms`. */
function partOutput(
  input: Input,
  name: PartName,
  given: string,
  settings: Settings,
  { cwd }: Context,
): Location {
  const output = outputAt(
    isIntoFolder(given, cwd) ? join(given, `${input.name}.${name}`) : given,
    cwd,
  )
  if (output.path === input.path) refuseOutput(output, 'The output would replace the input')
  requireSeparateOutputs([{ input, output }], settings, cwd)
  requireNoCodeAt(output)
  return output
}

export async function diff(
  [pathA = '', pathB = '']: readonly string[],
  settings: Settings,
  context: Context,
): Promise<DiffResult> {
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
