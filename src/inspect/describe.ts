// Reads what signatures say. It hashes no page and no resource, and checks no signature.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { defectOf, inFile } from '../core/error.js'
import { distinct, type Finding } from '../core/finding.js'
import type { Item } from '../core/result.js'
import { sliceSource } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { readFatTable } from '../formats/macho/macho.js'
import { parseSlice } from '../formats/macho/slice.js'
import { readLayout } from '../kinds/bundle/layout.js'
import {
  type Code,
  childrenOf,
  isSignedContainer,
  type MachOFile,
  placeAt,
  type Signable,
  type Unreadable,
} from '../kinds/code.js'
import { itemKindOf } from '../kinds/description.js'
import {
  canHoldTicket,
  signatureStoreOf,
  slicesOf,
  stapledTicket,
} from '../kinds/stored-signature.js'
import { examine, unopenedFindings } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { bundleDetails, inspectSeal, profileDetails, sealedPlainFiles } from './bundle.js'
import { damageLog, type Inspection, type SliceInspection } from './inspection.js'
import { inspectSignature } from './signature.js'

export async function inspectAll(
  codes: readonly Code[],
  options: VerifyOptions,
  context: Context,
): Promise<Inspection[]> {
  const inspections: Inspection[] = []
  for (const code of codes) {
    if (shouldYield()) await yieldToEventLoop(context.signal)
    inspections.push(await inFile(code.label, () => inspectCode(code, options, context)))
  }
  return inspections
}

export function itemOf({ code, slices, stapled, details }: Inspection, parent?: string): Item {
  const summaries = slices.map(({ summary }) => summary)
  return { path: code.label, kind: itemKindOf(code), slices: summaries, parent, stapled, details }
}

/** Parents first. */
export function itemsOf(inspections: readonly Inspection[], parent?: string): Item[] {
  return inspections.flatMap((one) => [
    itemOf(one, parent),
    ...itemsOf(one.children, one.code.label),
  ])
}

async function inspectCode(
  code: Code,
  options: VerifyOptions,
  context: Context,
): Promise<Inspection> {
  if (code.kind === 'unreadable') return inspectUnreadable(code, options, context)
  if (code.kind === 'archive') {
    const children = await inspectAll(code.children, options, context)
    return { code, slices: [], findings: [], children }
  }
  const { slices, findings } = await inspectSlices(code, options)
  const damage = damageLog('damaged-file', code.label)
  const bundle = code.kind === 'bundle' ? code : undefined
  const seal = bundle && inspectSeal(bundle, damage)
  const profile = bundle && (await profileDetails(bundle, options, damage))
  const ticket = bundle ? await stapledTicket(bundle) : slices[0]?.raw.ticket
  const ticketDamage = damageLog('invalid-ticket', code.label)
  const cdhashes = slices.map(({ summary }) => summary.cdhash)
  const details = {
    bundle: bundle && bundleDetails(bundle),
    seal: seal?.details,
    profile,
    ticket:
      ticket &&
      (await import('./cms.js')).ticketDetails(
        ticket,
        cdhashes,
        await options.trust(),
        ticketDamage,
      ),
  }
  const inside = [...childrenOf(code), ...(bundle ? sealedPlainFiles(bundle, seal?.entries) : [])]
  return {
    code,
    slices,
    details: bundle || ticket ? details : undefined,
    raw: { seal: seal?.bytes, ticket },
    stapled: canHoldTicket(code) ? ticket !== undefined : undefined,
    sealed: seal?.entries,
    findings: distinct([
      ...findings,
      ...damage.findings,
      ...ticketDamage.findings,
      ...(isSignedContainer(code) ? unopenedFindings(code) : []),
    ]),
    children: await inspectAll(inside, options, context),
  }
}

async function inspectUnreadable(
  code: Unreadable,
  options: VerifyOptions,
  context: Context,
): Promise<Inspection> {
  // For code that cannot be opened, `examine` verifies nothing, and only turns the error into a
  // finding.
  const { findings } = await examine(code, options, context)
  const remains = readableSlicesOf(code)
  const rest = remains && (await inspectCode(remains, options, context))
  return rest?.code.path === code.path
    ? { ...rest, findings: [...findings, ...rest.findings] }
    : { code, slices: [], findings, children: rest ? [rest] : [] }
}

async function inspectSlices(
  code: Signable,
  options: VerifyOptions,
): Promise<{ slices: SliceInspection[]; findings: Finding[] }> {
  const slices: SliceInspection[] = []
  const findings: Finding[] = []
  for (const slice of slicesOf(code)) {
    const damage = damageLog('invalid-signature', code.label, slice?.arch)
    const { summary, raw } =
      signatureStoreOf(code).form === 'xar'
        ? await (await import('./package.js')).inspectPackage(code, options, damage)
        : await inspectSignature(code, slice, options, damage)
    const isDamaged = damage.findings.length > 0
    slices.push({ summary: isDamaged ? { ...summary, damaged: true } : summary, raw })
    findings.push(...damage.findings)
  }
  return { slices, findings }
}

// A universal file that is cut short cannot be opened, yet its first slices may be whole.

/** The finding about the whole already names the damage. */
function quietly<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    return void defectOf(error)
  }
}

/** The slices that can still be read, of the file or of the bundle's executable. */
function readableSlicesOf(code: Unreadable): MachOFile | undefined {
  const { tree, label } = code
  const path = fileAt(tree, code.path)
    ? code.path
    : quietly(() => readLayout(tree, code.path, label))?.executable
  const file = path === undefined ? undefined : fileAt(tree, path)
  if (path === undefined || !file) return undefined
  const source = file.content
  const [first, ...others] = (quietly(() => readFatTable(source)) ?? []).flatMap(
    ({ offset, size }) =>
      quietly(() =>
        parseSlice(sliceSource(source, offset, Math.min(size, source.size - offset))),
      ) ?? [],
  )
  const machO = first && { source, slices: [first, ...others] as const }
  return machO && { ...placeAt(code, path), kind: 'mach-o', file, machO }
}
