// What inspecting finds, and how one item, slice or raw part is chosen from that.

import { defectOf, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { flag, phrase } from '../core/phrase.js'
import type { Item, SliceSummary } from '../core/result.js'
import { type PartName, partNames } from '../core/result.js'
import { nativeSlice } from '../formats/macho/platform.js'
import type { SealEntries } from '../formats/seal/seal.js'
import { type Code, isSignable } from '../kinds/code.js'

export type RawParts = { readonly [Name in PartName]?: Uint8Array }

export type Details = NonNullable<Item['details']>

/** What has one signature: a slice of a Mach-O file, or the whole of any other code. */
export interface SliceInspection {
  readonly summary: SliceSummary
  readonly raw: RawParts
}

/** What the signatures of some code say. None of it is verified. */
export interface Inspection {
  readonly code: Code
  readonly slices: readonly SliceInspection[]
  readonly details?: Details
  /** The parts that all slices share. */
  readonly raw?: RawParts
  readonly stapled?: boolean
  readonly sealed?: SealEntries
  /** The findings about this code itself, without those about its children. */
  readonly findings: readonly Finding[]
  readonly children: readonly Inspection[]
}

/** Parents first. */
export function allInspections(inspections: readonly Inspection[]): Inspection[] {
  return inspections.flatMap((one) => [one, ...allInspections(one.children)])
}

/** Turns what cannot be read into findings, so that the rest can still be shown. */
export interface DamageLog {
  readonly findings: readonly Finding[]
  note(message: string): void
  attempt<T>(what: string, read: () => T): T | undefined
}

export function damageLog(code: FindingCode, path: string, arch?: string): DamageLog {
  const findings: Finding[] = []
  const note = (message: string): void => void findings.push(finding(code, path, message, { arch }))
  function attempt<T>(what: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      note(`${what} cannot be read. ${defectOf(error).message}`)
      return undefined
    }
  }
  return { findings, note, attempt }
}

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
    throw new MachsealError('usage', phrase`${flag('nested')} matches ${matches.length} items`, {
      path: label,
      hint: `Give more of the path: ${someOf(matches)}.`,
    })
  }
  throw new MachsealError('not-found', `It holds no code at ${nested}`, {
    path: label,
    hint: phrase`Run \`machseal inspect\` without ${flag('nested')} to list the code in it.`,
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
    hint: phrase`Choose one with ${flag('nested')}: ${someOf(inspections)}.`,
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
