// Takes signatures out again, with the seals and tickets that hang on them.

import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import type { PlanStep } from '../core/result.js'
import { patchSource } from '../core/source.js'
import { withSlices } from '../formats/macho/macho.js'
import { requireEditable, withoutSignature } from '../formats/macho/signature-room.js'
import { signatureFolder } from '../formats/seal/rules.js'
import { signaturePatches } from '../formats/udif/trailer.js'
import { type Code, childrenOf, executablePath, type Signable, topItems } from '../kinds/code.js'
import type { Edits } from '../kinds/edits.js'
import { itemKindOf } from '../kinds/summary.js'
import { removeArchiveSignature } from '../kinds/zip/signature.js'
import { removeOldSignature } from './execute.js'
import type { SigningOptions } from './options.js'
import { Selection } from './selection.js'

/** Removes one signature, and leaves that of nested code. Unsigned code stays as it is. */
export async function removeSignature(code: Signable, edits: Edits): Promise<void> {
  const { tree, machO } = code
  const { content } = code.file
  if (code.kind === 'disk-image') {
    const patches = signaturePatches(content, undefined)
    const isSigned = patches.some(({ remove, insert }) => remove !== insert.length)
    if (isSigned) edits.write(code, patchSource(content, patches))
  } else if (code.kind === 'package') {
    const { prepareXarSignature, signatureElements } = await import('../formats/xar/signature.js')
    const { readXar } = await import('../formats/xar/toc.js')
    const { rsa, cms } = signatureElements(readXar(content).toc)
    const patches = (rsa ?? cms) && prepareXarSignature(content, undefined).patches()
    if (patches) edits.write(code, patchSource(content, patches))
  }
  if (machO?.slices.some(({ signatureRange }) => signatureRange)) {
    requireEditable(machO)
    const slices = machO.slices.map((slice) => ({ ...slice, source: withoutSignature(slice) }))
    edits.write({ tree, path: executablePath(code) }, withSlices(machO, slices))
  }
  if (code.kind !== 'bundle') return
  removeOldSignature(code, edits)
  edits.draftOf(tree).remove(`${code.layout.root}/${signatureFolder}`)
}

export interface Removal {
  readonly code: Code
  readonly action: Exclude<PlanStep['action'], 'sign'>
  readonly reasons: readonly string[]
  readonly after: readonly Removal[]
}

export function planRemoval(
  inputs: readonly { readonly label: string; readonly codes: readonly Code[] }[],
  { exclude, shallow }: Pick<SigningOptions, 'exclude' | 'shallow'>,
): Removal[] {
  const selection = new Selection({ rules: [], exclude })

  function plan(code: Code, input: string, top?: Code): Removal {
    const keep = (reason: string): Removal => ({
      code,
      action: 'keep',
      reasons: [reason],
      after: [],
    })
    const bases = top ? [input, top.label] : [input]
    if (code.label !== input && selection.isExcluded(code, bases)) return keep('It is excluded')
    if (top && shallow) return keep('Only the top item is changed')
    if (code.kind === 'unreadable' && code.isData) return keep('It cannot be read')
    if (code.kind === 'unreadable') throw code.error
    if (code.kind === 'file') {
      throw new MachsealError('no-code', 'This is not Mach-O code, nor an archive that holds any', {
        path: code.label,
        hint: 'Name the bundle that it is part of.',
      })
    }
    const isArchive = code.kind === 'archive'
    const after = childrenOf(code).map((child) =>
      plan(child, input, isArchive ? top : (top ?? code)),
    )
    return { code, action: isArchive ? 'repack' : 'unsign', reasons: [], after }
  }

  const removals = inputs.flatMap(({ label, codes }) => codes.map((code) => plan(code, label)))
  selection.requireAllUsed(inputs.flatMap(({ codes }) => topItems(codes)))
  return removals
}

/** From the inside out. */
export function allRemovals(removals: readonly Removal[]): Removal[] {
  return removals.flatMap((removal) => [...allRemovals(removal.after), removal])
}

export function printableRemovals(removals: readonly Removal[]): PlanStep[] {
  return allRemovals(removals).map(({ code, action, reasons, after }) => ({
    path: code.label,
    kind: itemKindOf(code),
    action,
    reasons,
    after: after.map((inner) => inner.code.label),
  }))
}

export async function executeRemoval(
  removals: readonly Removal[],
  { unsignArchives }: Pick<SigningOptions, 'unsignArchives'>,
  edits: Edits,
  context: Context,
): Promise<void> {
  for (const { code, action } of allRemovals(removals)) {
    if (action === 'keep' || code.kind === 'unreadable') continue
    if (code.kind !== 'archive') {
      await inFile(code.label, () => removeSignature(code, edits))
      continue
    }
    const inside = edits.draftOf(code.container.tree)
    if (unsignArchives && inside.changes().length > 0) removeArchiveSignature(inside)
    await edits.repack(code, context)
  }
}
