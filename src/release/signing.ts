// Plans and makes the signatures of artifacts, and holds the plans of `sign` and `unsign`.

import { forecastFindings, isFitToShip, type PlannedSignatures } from '../check/fitness.js'
import { isDeveloperId, type Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { type ErrorCode, MachsealError } from '../core/error.js'
import { asWarning, type Finding } from '../core/finding.js'
import type { Result } from '../core/result.js'
import { type Code, isSignable } from '../kinds/code.js'
import type { Descriptions } from '../kinds/description.js'
import { summarizeItems } from '../kinds/description.js'
import { Edits } from '../kinds/edits.js'
import { executeSteps } from '../sign/execute.js'
import type { SigningOptions } from '../sign/options.js'
import { planSigning } from '../sign/plan.js'
import { allSteps, forecast, printablePlan, type Step } from '../sign/step.js'
import { planUnsigning } from '../sign/unsign-plan.js'
import type { VerifyOptions } from '../verify/signature.js'
import type { Artifact } from './artifact.js'
import { planRepair } from './assembling/repairing.js'
import { type KeySettings, type RunKeyring, withKeyring } from './keyring.js'
import { findTargets } from './outputs.js'
import { type Placer, requireChangeable } from './placing.js'
import { type RunOptions, runPlan, type Task } from './runner.js'
import type { SecretGuard } from './shipped-secrets.js'
import { readSigningOptions, type SigningSettings } from './signing-options.js'
import {
  applyAllowances,
  type ReviewOptions,
  type TrustSettings,
  verifyOptionsOf,
} from './verifying.js'
import { warmUp } from './warm-up.js'

export interface SignOptions
  extends RunOptions,
    SigningSettings,
    KeySettings,
    TrustSettings,
    ReviewOptions {
  readonly jobs?: number
}

/** What all the signing of one run shares. */
export interface SigningRun {
  readonly options: SignOptions
  readonly verifyOptions: VerifyOptions
  readonly keyring: RunKeyring
  readonly placer: Placer
}

/** Every signature of some artifacts, decided but not yet made. */
export interface PreparedSigning {
  readonly steps: readonly Step[]
  /** For the notary, what would be unfit to ship is an error. Otherwise it is a warning. */
  readonly findings: readonly Finding[]
  /** Makes them, and resolves to what each says. */
  make(): Promise<Descriptions>
}

/** Opens the keys that the artifacts need, but does not use them. */
export async function planSignatures(
  artifacts: readonly Artifact[],
  signingOptions: SigningOptions & {
    readonly isPartial?: boolean
    readonly isOutsideOnly?: boolean
  },
  { options, verifyOptions, keyring, placer }: SigningRun,
  context: Context,
): Promise<PreparedSigning> {
  const inputs: { label: string; codes: readonly Code[] }[] = []
  for (const artifact of artifacts) {
    inputs.push({
      label: artifact.label,
      codes: await (signingOptions.isOutsideOnly
        ? artifact.codes(context)
        : artifact.codesWithContents(context)),
    })
  }
  const { isForNotary } = keyring
  const { steps, findings, rejections } = await planSigning(
    inputs,
    {
      ...signingOptions,
      ...verifyOptions,
      keyring,
      isForNotary,
      isFit: (examination, key) => isFitToShip(examination, isDeveloperId(key?.signer)),
    },
    context,
  )
  requireValidResult(findings)
  const changing = changingCode(steps)
  for (const artifact of artifacts)
    requireChangeable(artifact, changing.get(artifact.files.tree) ?? [])
  const codes = inputs.flatMap((input) => input.codes)
  const unfit = await forecastFindings(forecastOf(codes, steps), verifyOptions, context)
  const noted = [...keyring.findings, ...findings]
  return {
    steps,
    findings: isForNotary
      ? applyAllowances([...noted, ...rejections, ...unfit], options, context)
      : [...noted, ...unfit.map(asWarning)],
    async make() {
      announce(steps, artifacts, context)
      for (const artifact of artifacts) {
        // A universal file's slices all move, so a copy of it would be of no use.
        const thin = (changing.get(artifact.files.tree) ?? []).flatMap((code) =>
          isSignable(code) && code.machO && !code.machO.fatEntries ? [code.machO.source] : [],
        )
        placer.precopy(artifact, thin)
      }
      const edits = new Edits(options.signingTime ?? context.now())
      const signed = await executeSteps(steps, {
        ...verifyOptions,
        context,
        edits,
        jobs: options.jobs,
      })
      for (const artifact of artifacts) {
        artifact.apply(edits)
        artifact.isSigned = true
      }
      return signed
    },
  }
}

/** The code that the steps sign or pack again, by the tree that holds it. */
function changingCode(steps: readonly Step[]): Map<Code['tree'], Code[]> {
  const byTree = new Map<Code['tree'], Code[]>()
  for (const { action, code } of allSteps(steps)) {
    if (action === 'keep') continue
    if (!byTree.has(code.tree)) byTree.set(code.tree, [])
    byTree.get(code.tree)?.push(code)
  }
  return byTree
}

function signersOf(steps: readonly Step[]): Set<Signer | undefined> {
  return new Set(
    allSteps(steps).flatMap((step) => (step.action === 'sign' ? [step.settings.key?.signer] : [])),
  )
}

/** "as Developer ID Application: …", or "ad hoc". */
export function signerNames(steps: readonly Step[]): string {
  const names = [...signersOf(steps)].map((signer) => (signer ? `as ${signer.name}` : 'ad hoc'))
  return [...new Set(names)].join(' and ')
}

const errorCodes: Partial<Record<Finding['code'], ErrorCode>> = {
  unsigned: 'not-signed',
  'unmet-requirement': 'bad-requirement',
}

function requireValidResult(findings: readonly Finding[]): void {
  const first = findings.find(({ severity }) => severity === 'error')
  if (!first) return
  const { code, path } = first
  const { message, hint } = first.wording ?? first
  throw new MachsealError(errorCodes[code] ?? 'bad-bundle', message, {
    path,
    hint,
    result: { findings },
  })
}

function forecastOf(codes: readonly Code[], steps: readonly Step[]): PlannedSignatures {
  const signing = allSteps(steps).filter((step) => step.action === 'sign')
  return {
    codes,
    descriptions: forecast(steps),
    planned: new Map(signing.map((step) => [step.code, step])),
    hasDeveloperId: [...signersOf(steps)].some(isDeveloperId),
  }
}

/** Says each choice once, however many files it was made for. */
function announce(steps: readonly Step[], artifacts: readonly Artifact[], context: Context): void {
  const what = artifacts.length === 1 ? artifacts[0]?.label : `${artifacts.length} inputs`
  context.report({ type: 'step', message: `Signing ${what} ${signerNames(steps)}` })
  const choices = new Map<string, { label: string; count: number }>()
  for (const { code, action, reasons } of allSteps(steps)) {
    for (const reason of action === 'sign' ? reasons : []) {
      choices.set(reason, { label: code.label, count: (choices.get(reason)?.count ?? 0) + 1 })
    }
  }
  for (const [reason, { label, count }] of choices) {
    context.report({
      type: 'info',
      topic: reason,
      message: `${reason} (${label}${count > 1 ? ` and ${count - 1} more` : ''})`,
    })
  }
}

/** The code in the artifacts, once it is known that no key of this run would be sealed or uploaded. */
export async function findCodeAndRefuseSecrets(
  artifacts: readonly Artifact[],
  guard: SecretGuard,
  context: Context,
): Promise<Code[]> {
  const all: Code[] = []
  for (const artifact of artifacts) {
    await guard.watch(artifact)
    // If it is at the notary already, its contents were searched for keys before that upload.
    const codes = await (artifact.notarization
      ? artifact.codes(context)
      : artifact.codesWithContents(context))
    await guard.checkCode(codes)
    for (const code of codes) all.push(code)
  }
  return all
}

export async function sign(
  paths: readonly string[],
  options: SignOptions & { readonly universal?: boolean },
  context: Context,
): Promise<Result> {
  const find = options.universal ? (await import('./targets.js')).findReleaseTargets : findTargets
  const targets = await find(paths, options, context)
  const packed = targets.find(({ format }) => format)
  if (packed) {
    throw new MachsealError('usage', `sign builds no ${packed.format}`, {
      path: packed.output.label,
      hint: 'Name an app or a folder as the output, or use `machseal release`.',
    })
  }
  const verifyOptions = await verifyOptionsOf(options, context)
  const signingOptions = await readSigningOptions(options, verifyOptions)
  return withKeyring(options, { ...verifyOptions, isForNotary: false }, context, (keyring) =>
    runPlan(targets, options, context, async (placer, guard) => {
      const artifacts = targets.map(placer.open)
      const assembly: Task[] = []
      const signsAll = !options.dryRun && !options.shallow && !options.exclude?.length
      for (const artifact of artifacts) {
        if (artifact.target.input.build)
          assembly.push(...(await import('./packaging.js')).assemblyTasks(artifact, context))
        if (signsAll) {
          await warmUp(artifact.files, (large) => placer.precopy(artifact, large), context.signal)
        }
        await guard.watch(artifact)
        assembly.push(...(await planRepair(artifact, options, context)))
      }
      const codes = await findCodeAndRefuseSecrets(artifacts, guard, context)
      const { steps, findings, make } = await planSignatures(
        artifacts,
        signingOptions,
        { options, verifyOptions, keyring, placer },
        context,
      )
      const task: Task = {
        action: 'sign',
        artifacts,
        after: assembly,
        note: signerNames(steps),
        run: async () => ({ items: summarizeItems(codes, await make()) }),
      }
      return {
        tasks: [...assembly, task],
        results: artifacts,
        findings: [...targets.flatMap(({ input }) => input.build?.findings ?? []), ...findings],
        steps: () => printablePlan(steps),
      }
    }),
  )
}

/** A disk image or package loses its own signature and ticket, and is not built again. */
export async function unsign(
  paths: readonly string[],
  options: RunOptions &
    TrustSettings &
    Pick<SignOptions, 'signingTime'> &
    Pick<SigningSettings, 'exclude' | 'shallow' | 'unsignArchives'>,
  context: Context,
): Promise<Result> {
  const targets = await findTargets(paths, options, context)
  const verifyOptions = await verifyOptionsOf(options, context)
  return runPlan(targets, options, context, async (placer) => {
    const artifacts = targets.map(placer.open)
    const inputs: { label: string; codes: readonly Code[] }[] = []
    for (const artifact of artifacts)
      inputs.push({ label: artifact.label, codes: await artifact.codes(context) })
    const { exclude = [], shallow = false, unsignArchives } = options
    const steps = await planUnsigning(
      inputs,
      { ...verifyOptions, exclude, shallow, unsignArchives },
      context,
    )
    const changing = changingCode(steps)
    for (const artifact of artifacts) {
      requireChangeable(artifact, changing.get(artifact.files.tree) ?? [])
    }

    async function run(): ReturnType<Task['run']> {
      const edits = new Edits(options.signingTime ?? context.now())
      const descriptions = await executeSteps(steps, { ...verifyOptions, context, edits })
      for (const artifact of artifacts) artifact.apply(edits)
      const codes = inputs.flatMap((input) => input.codes)
      return { items: summarizeItems(codes, descriptions) }
    }

    return {
      tasks: [{ action: 'unsign', artifacts, after: [], run }],
      results: artifacts,
      steps: () => printablePlan(steps),
    }
  })
}
