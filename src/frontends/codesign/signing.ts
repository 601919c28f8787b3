// Signing as Apple's codesign does it: only where its rules expect code, and asking no more of a
// bundle than it asks.

import type { Context } from '../../core/context.js'
import type { AppleError } from '../../core/error.js'
import { defectOf, MachsealError } from '../../core/error.js'
import { distinct, type Finding } from '../../core/finding.js'
import { readWhole } from '../../core/source.js'
import { fileAt, joinPath, nameOf } from '../../core/tree.js'
import { nativeSlice } from '../../formats/macho/platform.js'
import { defaultRules, scanResources, sealName } from '../../formats/seal/rules.js'
import { encodeDetached } from '../../formats/signature/detached.js'
import { isLinkerSigned } from '../../formats/signature/signature.js'
import { signatureFilePath } from '../../kinds/bundle/kind.js'
import { bundleScope, unsealedFindings } from '../../kinds/bundle/strictness.js'
import { type Bundle, type Code, placeAt, type Signable } from '../../kinds/code.js'
import type { Part } from '../../kinds/description.js'
import { openCode, openNested } from '../../kinds/discover.js'
import { Edits } from '../../kinds/edits.js'
import { readSignature } from '../../kinds/stored-signature.js'
import { type Input, openInput } from '../../release/inputs.js'
import { withPlacer } from '../../release/placing.js'
import { uniqueSuffix } from '../../sign/defaults.js'
import { executeSteps } from '../../sign/execute.js'
import type { Keyring, PathOptions } from '../../sign/options.js'
import { planSigning } from '../../sign/plan.js'
import type { VerifyOptions } from '../../verify/signature.js'
import { asSignable, subjectOf } from './run.js'

type ExistingSignature = 'none' | 'linker' | 'whole' | 'damaged'

export interface CodesignJob {
  /** With `deep`, nested code gets all of them too. */
  readonly options: PathOptions
  readonly keyring: Keyring
  readonly verifyOptions: VerifyOptions
  readonly force: boolean
  readonly deep: boolean
  readonly strict: boolean
  readonly context: Context
}

export interface Signed {
  readonly code: Signable
  readonly parts: readonly Part[]
  /** What Apple's tool lets pass, though a Mac will refuse it, and where ours had to differ. */
  readonly warnings: readonly Finding[]
  readonly detached?: Buffer
}

/** Lets `change` edit the input's code. The edits reach the disk only if `commits` is set. */
export async function editSubject<T>(
  input: Input,
  { commits, time }: { readonly commits: boolean; readonly time: Date },
  context: Context,
  change: (code: Signable, edits: Edits) => Promise<T>,
): Promise<T> {
  const edits = new Edits(time)
  if (!commits) return change(subjectOf(await openInput(input, context, 'no-containers')), edits)
  const target = { input, output: input }
  return withPlacer([target], {}, context, async (placer) => {
    const artifact = placer.open(target)
    const { tree, name } = artifact.files
    const codes = await openCode({ tree, path: name, label: input.label }, context, 'no-containers')
    const result = await change(subjectOf({ codes }), edits)
    artifact.apply(edits)
    await placer.place([artifact])
    return result
  })
}

/** `codesign` goes by the native slice alone. */
export function existingSignature(code: Signable, hostArch?: string): ExistingSignature {
  try {
    const signature = readSignature(code, code.machO && nativeSlice(code.machO.slices, hostArch))
    if (!signature) return 'none'
    return isLinkerSigned(signature) ? 'linker' : 'whole'
  } catch (error) {
    defectOf(error)
    return 'damaged'
  }
}

/** Fails wherever signing is known to, but does not use the key. */
export async function planSubject(
  code: Signable,
  job: CodesignJob,
): Promise<Awaited<ReturnType<typeof planSigning>> & { readonly reached: Signable }> {
  const { options, keyring, context } = job
  if (code.kind === 'file' && !options.detached) throw plainFile('Cannot sign a plain file')
  const verifyOptions = { ...job.verifyOptions, depth: 'signature' } as const
  const reached = await withNestedCodeOnly(code, job)
  const plan = await planSigning(
    [{ label: code.label, codes: [reached] }],
    {
      ...verifyOptions,
      keyring,
      isFit: () => true,
      general: options,
      nested: options,
      rules: [],
      exclude: [],
      shallow: false,
      keeps: (nested) => keeps(nested, job),
    },
    context,
  )
  return { ...plan, reached }
}

export async function signSubject(code: Signable, edits: Edits, job: CodesignJob): Promise<Signed> {
  const { options, context } = job
  const verifyOptions = { ...job.verifyOptions, depth: 'signature' } as const
  const { steps, findings, reached } = await planSubject(code, job)
  const signed = await executeSteps(steps, { ...verifyOptions, context, edits })
  const parts = signed.get(reached) ?? []
  const matters = ({ severity, code }: Finding): boolean =>
    severity === 'error' || code === 'data-in-code-folder'
  const detached = options.detached ? detachedFile(code, parts, edits) : undefined
  return { code, parts, warnings: distinct(findings.filter(matters)), detached }
}

function plainFile(message: string, path?: string, appleError?: AppleError): MachsealError {
  const why = 'its signature would go into extended attributes, which only a Mac can store'
  return new MachsealError('unsupported', `${message}: ${why}`, {
    path,
    appleError,
    hint: 'Keep the file in a bundle’s Resources, sign the bundle with --deep, or use --detached. For a package or a zip, use `machseal sign`.',
  })
}

function keeps(code: Code, { deep, force, verifyOptions }: CodesignJob): boolean {
  if (!deep) return true
  return !force && existingSignature(asSignable(code), verifyOptions.hostArch) === 'whole'
}

/** The code with only the children that its seal will know as code. All else is data to Apple. */
async function withNestedCodeOnly(code: Signable, job: CodesignJob): Promise<Signable> {
  if (code.kind !== 'bundle') return code
  const [stray] = job.strict ? unsealedFindings(code) : []
  if (stray) throw unfit(code, stray)
  const found = new Map(code.children.map((child) => [child.path, child]))
  const scope = bundleScope(code, defaultRules(code.layout.resources).rules2)
  const children: Code[] = []
  for (const { path, entry, nested } of scanResources(scope)) {
    const place = placeAt(code, joinPath(scope.root, path))
    if (entry.kind === 'special') {
      const message = 'A device, pipe or socket cannot be sealed'
      throw unfit(code, { path: place.label, message, appleError: 'errSecCSResourceNotSupported' })
    }
    if (!nested) continue
    const child = asSignable(found.get(place.path) ?? (await openNested(place, entry, job.context)))
    // Apple would sign it in extended attributes, which cannot be stored here. Leaving it out seals
    // it as data.
    if (child.kind === 'file' && job.deep) continue
    children.push(
      keeps(child, job) ? requireSigned(child, job) : await withNestedCodeOnly(child, job),
    )
  }
  return { ...code, children, otherVersions: [] }
}

function unfit(
  bundle: Bundle,
  { path, message, hint, appleError }: Pick<Finding, 'path' | 'message' | 'hint' | 'appleError'>,
): MachsealError {
  const details = { path: bundle.label, hint, appleError }
  return new MachsealError('bad-bundle', `${message}: ${nameOf(path)}`, details)
}

/**
 * Fails unless the code has a signature. Like Apple's tool, this does not check that it is still
 * valid.
 */
function requireSigned(code: Signable, { verifyOptions }: CodesignJob): Signable {
  const existing = existingSignature(code, verifyOptions.hostArch)
  if (existing === 'whole' || existing === 'linker') return code
  if (code.kind === 'file') {
    throw plainFile('A plain file lies where code is expected', code.label, 'errSecCSUnsigned')
  }
  throw new MachsealError('not-signed', 'Nested code must be signed before its bundle', {
    path: code.label,
    hint: 'Sign it first, or add --deep.',
    appleError: existing === 'none' ? 'errSecCSUnsigned' : 'errSecCSSignatureInvalid',
  })
}

function detachedFile(code: Signable, parts: readonly Part[], edits: Edits): Buffer {
  const seal =
    code.kind === 'bundle'
      ? fileAt(edits.draftOf(code.tree), signatureFilePath(code, sealName))
      : undefined
  return encodeDetached(
    parts.map(({ slice, signature }) => ({
      cpu: slice,
      blobs: signature?.blobs ?? new Map(),
      identification: Buffer.from(uniqueSuffix(code, slice), 'hex'),
    })),
    seal && readWhole(seal.content, 'plistBytes'),
  )
}
