// What Apple's codesign takes an operand for: one file or one bundle, never a glob or a container.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { fileAt } from '../../core/tree.js'
import { familyOf } from '../../formats/macho/platform.js'
import { badBundle } from '../../kinds/bundle/layout.js'
import type { Code, Signable } from '../../kinds/code.js'
import { signatureStoreOf } from '../../kinds/stored-signature.js'
import { type Input, inputAt, isSearchedFolder, type OpenInput } from '../../release/inputs.js'

/** Its label is its real path, which is how `codesign` names whatever lies in it. */
export function codesignInput(
  operand: string,
  bundleVersion: string | undefined,
  context: Context,
): Input {
  const named = inputAt(operand, context)
  if (isSearchedFolder(named)) {
    throw badBundle(
      'The folder has no Info.plist',
      'To sign what a folder holds, use `machseal sign`.',
    )
  }
  const input = bundleVersion === undefined ? named : versionOf(named, bundleVersion, context)
  return { ...input, label: input.path }
}

function versionOf(input: Input, version: string, context: Context): Input {
  const has = (...names: string[]): boolean => existsSync(join(input.path, ...names))
  if (!has('./') || has('Contents')) return input
  if (has('Versions', version)) return inputAt(join(input.path, 'Versions', version), context)
  throw new MachsealError('not-found', `The bundle has no version ${version}`, {
    appleError: 'errSecCSStaticCodeNotFound',
  })
}

export function subjectOf({ codes: [code] }: Pick<OpenInput, 'codes'>): Signable {
  if (!code) throw new Error('An open input holds code')
  return asSignable(code)
}

/** An archive or an installer package is a plain file to `codesign`. */
export function asSignable(code: Code): Signable {
  if (code.kind === 'unreadable') throw code.error
  if (code.kind !== 'archive' && signatureStoreOf(code).form === 'code-directory') return code
  const { tree, path, label } = code
  const file = fileAt(tree, path)
  if (!file) throw new Error('An archive is a file')
  return { kind: 'file', tree, path, label, file }
}

/** The code as if its executable were thin. `arch` is a name, or a CPU type and maybe a subtype. */
export function withOneSlice(code: Signable, arch: string): Signable {
  if (!code.machO) return code
  const { slices } = code.machO
  const slice =
    slices.find((one) => [one.arch, `${one.cpuType},${one.cpuSubtype}`].includes(arch)) ??
    slices.find((one) => [familyOf(one), `${one.cpuType}`].includes(arch))
  if (slice) return { ...code, machO: { source: slice.source, slices: [slice] } }
  throw new MachsealError('not-found', `It has no slice for ${arch}`, {
    hint: `It has ${slices.map((one) => one.arch).join(' and ')}.`,
    appleError: 'errSecCSBadObjectFormat',
  })
}
