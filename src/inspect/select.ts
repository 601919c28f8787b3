// Choosing one item, one slice and one raw part.

import { MachsealError } from '../core/error.js'
import { type PartName, partNames } from '../core/part-names.js'
import { nativeSlice } from '../formats/macho/platform.js'
import { isSignable } from '../kinds/code.js'
import { allInspections, type Inspection } from './inspection.js'

const mostNamed = 5

function someOf(inspections: readonly Inspection[]): string {
  const labels = inspections.slice(0, mostNamed).map(({ code }) => code.label)
  return labels.join(', ') + (inspections.length > mostNamed ? ', …' : '')
}

/** `nested` is a path below the input `label`, or enough of the end of one to be unique. */
export function selectNested(
  tops: readonly Inspection[],
  label: string,
  nested: string,
): Inspection {
  const wanted = nested.replace(/^(\.\/)+|\/+$/g, '')
  const all = allInspections(tops)
  const exact = all.find(({ code }) => code.label === `${label}/${wanted}`)
  const matches = exact
    ? [exact]
    : all.filter(({ code }) => `/${code.label}`.endsWith(`/${wanted}`))
  const [match, other] = matches
  if (match && !other) return match
  if (match) {
    throw new MachsealError('usage', `--nested matches ${matches.length} items`, {
      path: label,
      hint: `Give more of the path: ${someOf(matches)}.`,
    })
  }
  throw new MachsealError('not-found', `It holds no code at ${nested}`, {
    path: label,
    hint: 'Run `machseal inspect` without --nested to list the code in it.',
  })
}

/** An archive or folder has no signature, so it stands for the one item in it. */
export function onlySignable(inspections: readonly Inspection[], label: string): Inspection {
  const [only, other] = inspections
  if (only && !other) {
    return only.code.kind === 'archive' ? onlySignable(only.children, label) : only
  }
  throw new MachsealError('usage', `It holds ${inspections.length} items`, {
    path: label,
    hint: `Choose one with --nested: ${someOf(inspections)}.`,
  })
}

export function selectPart(
  { code, slices, raw, findings }: Inspection,
  name: PartName,
  { arch, hostArch }: { readonly arch?: string; readonly hostArch?: string },
): Uint8Array {
  const details = { path: code.label, result: { findings } }
  const machO = isSignable(code) ? code.machO : undefined
  const wanted = arch ?? (machO && nativeSlice(machO.slices, hostArch).arch)
  const slice = machO ? slices.find(({ summary }) => summary.arch === wanted) : slices[0]
  if (machO && !slice) {
    const hint = `It has: ${machO.slices.map((one) => one.arch).join(', ')}.`
    throw new MachsealError('not-found', `It has no ${wanted} slice`, { ...details, hint })
  }
  const parts = { ...slice?.raw, ...raw }
  const part = parts[name]
  if (part) return part
  const others = partNames.filter((other) => parts[other])
  throw new MachsealError('not-found', `It has no part "${name}"`, {
    ...details,
    hint:
      others.length > 0
        ? `Its parts are: ${others.join(', ')}.`
        : 'It has no signature that can be read.',
  })
}
