// The plan of `release`. In a first round the inputs are signed and notarized. Each distributable
// is then built around its stapled input, and signed and notarized in a second round.

import { existsSync } from 'node:fs'
import { fitnessFindings } from '../check/fitness.js'
import type { Context } from '../core/context.js'
import { type Finding, hasErrors } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { openCode } from '../kinds/discover.js'
import type { SigningOptions } from '../sign/options.js'
import { printablePlan } from '../sign/step.js'
import { examineAll } from '../verify/examine.js'
import { Artifact } from './artifact.js'
import { withKeyring } from './keyring.js'
import { type NotarizeOptions, type Notarizing, notaryRound, openNotarizing } from './notarizing.js'
import { inputOrigin, productOrigin, withSigners } from './origins.js'
import { findTargets, isInPlace, type Target } from './outputs.js'
import {
  buildTask,
  contentsOf,
  filesOf,
  filesToPack,
  type ProductSettings,
  planProduct,
  products,
} from './packaging.js'
import { type Format, isWrapperName, type Product } from './products/product.js'
import { resumeSigned, resumeSubmitted } from './resuming.js'
import { type Plan, runPlan, type Task } from './runner.js'
import { requireNoLinkedCode, type SecretGuard, secretGuard } from './shipped-files.js'
import {
  openToShip,
  planSignatures,
  type Signatures,
  type Signing,
  type SignOptions,
  signerNames,
} from './signing.js'
import { readSigningOptions } from './signing-options.js'
import { requireStapleable } from './stapling.js'
import { review, verifyOptionsOf } from './verifying.js'

export interface ReleaseOptions extends SignOptions, NotarizeOptions, ProductSettings {}

/** All that the parts of one release are planned with. */
interface ReleasePlanner extends Signing, Notarizing {
  readonly options: ReleaseOptions
  readonly asked: SigningOptions
  readonly guard: SecretGuard
  readonly context: Context
}

/** A distributable that the release will have. */
interface PlannedProduct {
  readonly artifact: Artifact
  readonly product: Product
  /** The input that it is made for. */
  readonly source: Artifact
  /** What is packed in the place of the input, if the format cannot hold that as it is. */
  readonly copy?: Artifact
}

export async function release(
  paths: readonly string[],
  options: ReleaseOptions,
  context: Context,
): Promise<Result> {
  return releaseTo(await findTargets(paths, options, context), options, context)
}

export async function releaseTo(
  targets: readonly Target[],
  options: ReleaseOptions,
  context: Context,
): Promise<Result> {
  const verifying = await verifyOptionsOf(options, context)
  const asked = await readSigningOptions(options, verifying)
  const chosen = new Map<Format, Product>()
  for (const format of options.package ?? [])
    chosen.set(format, await products[format](options, context))
  const result = await withKeyring(
    options,
    { ...verifying, isForNotary: true },
    context,
    (keyring) => {
      const notarizing = openNotarizing(targets, options, verifying, context)
      return runPlan(targets, options, context, async (placer) => {
        const guard = await secretGuard(options, context)
        return planRelease(targets, chosen, {
          ...notarizing,
          options,
          keyring,
          placer,
          asked,
          guard,
          context,
        })
      })
    },
  )
  if (result.ok && options.wait === false && targets.some(({ format }) => format)) {
    const message = phrase`Packages are made once the notary has accepted: run this again without ${flag('wait', false)}`
    context.report({ type: 'notice', message })
  }
  return result
}

async function planRelease(
  targets: readonly Target[],
  chosen: ReadonlyMap<Format, Product>,
  planner: ReleasePlanner,
): Promise<Plan> {
  const { options, asked, keyring, context } = planner
  const inputs = new Map<Target['input'], Artifact>()
  for (const target of targets)
    if (!target.format) inputs.set(target.input, await planInput(target, planner))

  const orders: PlannedProduct[] = []
  const findings: Finding[] = []
  for (const [format, product] of chosen) {
    for (const target of targets) {
      const source = target.format === format ? inputs.get(target.input) : undefined
      if (source) orders.push(await planProductFor(target, product, source, planner))
    }
    for (const found of await extraFileFindings(product, planner)) findings.push(found)
  }
  const toBuild = orders.filter(({ artifact }) => !artifact.signedAt)
  const wanted = options.wait === false ? [] : orders
  const copies = wanted.flatMap(({ copy }) => copy ?? [])

  // The inputs are planned together, since a rule or a profile need fit only one of them.
  const unsigned = [...inputs.values()].filter(({ signedAt }) => !signedAt)
  const groups = [
    ...(unsigned.length > 0
      ? [{ artifacts: unsigned, isPartial: unsigned.length < inputs.size }]
      : []),
    ...copies.flatMap((copy) => (copy.signedAt ? [] : [{ artifacts: [copy], isPartial: true }])),
  ]
  const planned: Signatures[] = []
  const signing: Task[] = []
  for (const { artifacts, isPartial } of groups) {
    const signatures = await planSignatures(artifacts, { ...asked, isPartial }, planner, context)
    planned.push(signatures)
    signing.push({
      action: 'sign',
      artifacts,
      after: [],
      note: signerNames(signatures.steps),
      run: () => makeSignatures(artifacts, signatures),
    })
  }
  // A missing certificate must not come to light only after the first upload.
  for (const { product } of options.wait === false && unsigned.length === 0 ? [] : toBuild) {
    if (product.signedWith) await keyring.peek(product.signedWith)
  }

  const first = [
    ...signing,
    ...notaryRound([...inputs.values(), ...copies], signing, planner, context),
  ]
  return {
    tasks: [
      ...first,
      ...secondRound(
        wanted,
        first.filter(({ action }) => action === 'verify'),
        planner,
      ),
    ],
    results: [...inputs.values(), ...wanted.map(({ artifact }) => artifact)],
    findings: [...planned.flatMap((signatures) => signatures.findings), ...findings],
    steps: () => printablePlan(planned.flatMap(({ steps }) => steps)),
  }
}

async function makeSignatures(
  artifacts: readonly Artifact[],
  signatures: Signatures,
): Promise<undefined> {
  await signatures.make()
  for (const artifact of artifacts)
    artifact.origin &&= withSigners(artifact.origin, signatures.steps, artifact)
}

/** Opens an input, and takes the signed bytes of an earlier run for it where it may. */
async function planInput(target: Target, planner: ReleasePlanner): Promise<Artifact> {
  const { options, asked, placer, guard, context } = planner
  const artifact = placer.open(target)
  if (options.submission !== undefined) {
    await resumeSubmitted(
      artifact,
      planner,
      context,
      existsSync(target.output.path) ? target.output : target.input,
    )
  } else if (options.receipt !== undefined) {
    artifact.origin = await inputOrigin(artifact, asked, options, context)
    await resumeSigned(artifact, artifact.origin, planner, planner, context)
  }
  await openToShip([artifact], guard, context)
  if (isInPlace(target))
    requireNoLinkedCode({ ...artifact.item, label: artifact.label }, target.input.path)
  await requireStapleable(artifact, context)
  return artifact
}

async function planProductFor(
  target: Target,
  product: Product,
  source: Artifact,
  planner: ReleasePlanner,
): Promise<PlannedProduct> {
  const { options, guard, context } = planner
  const original = await filesToPack(source, context)
  const adapted = product.adapt?.(contentsOf(original)) && product.adapt(original)
  const files = adapted?.item ?? original
  const artifact = await planProduct(
    target,
    product,
    { label: source.label, files },
    guard,
    context,
  )
  // What is signed afresh cannot be in a distributable that an earlier run built.
  if (product.signedWith && source.signedAt && options.receipt !== undefined) {
    await resumeSigned(
      artifact,
      await productOrigin(product, source, planner, context),
      planner,
      planner,
      context,
    )
  }
  if (!adapted || artifact.signedAt) return { artifact, product, source }

  context.report({
    type: 'info',
    message: `${adapted.reason}, so ${artifact.label} gets a copy that is signed that way`,
  })
  const label = isWrapperName(files.name) ? artifact.label : `${artifact.label}/${files.name}`
  const copy = new Artifact(target, { label, isIntermediate: true })
  copy.fill(files)
  if (source.origin) {
    copy.origin = { ...source.origin, signers: undefined }
    await resumeSigned(copy, copy.origin, planner, planner, context)
  }
  return { artifact, product, source, copy }
}

/** Code among the files that a product adds is not signed by the release, so it must be fit already. */
async function extraFileFindings(
  product: Product,
  { options, verifying, context }: ReleasePlanner,
): Promise<Finding[]> {
  const examinations = []
  for (const { tree, name, label } of filesOf(product)) {
    const codes = (await openCode({ tree, path: name, label }, context)).filter(
      ({ kind }) => kind !== 'file',
    )
    examinations.push(...(await examineAll(codes, verifying, context)))
  }
  if (examinations.length === 0) return []
  const findings = review(
    await fitnessFindings(examinations, ['notary'], verifying, context),
    options,
    context,
  )
  return findings.filter(({ severity }) => severity === 'error')
}

/** The tasks for the distributables, once the tasks `after` have verified all that goes into them. */
function secondRound(
  orders: readonly PlannedProduct[],
  after: readonly Task[],
  planner: ReleasePlanner,
): Task[] {
  const { context } = planner
  const toBuild = orders.filter(({ artifact }) => !artifact.signedAt)
  const builds = toBuild.map(({ artifact, product, source, copy }) => {
    const files = async (): ReturnType<typeof filesToPack> =>
      copy?.item ?? filesToPack(source, context)
    return buildTask(artifact, product, { label: source.label, files }, after, context)
  })
  const toSign = toBuild.filter(({ product }) => product.signedWith)
  const signing = toSign.length > 0 ? [outsideSigningTask(toSign, builds, planner)] : []
  const toNotarize = orders.flatMap(({ artifact, product }) => (product.signedWith ? artifact : []))
  const ready = signing.length > 0 ? signing : [...after, ...builds]
  return [...builds, ...signing, ...notaryRound(toNotarize, ready, planner, context)]
}

/** Signs only the images and packages themselves. All other signing options were for the code inside. */
function outsideSigningTask(
  orders: readonly PlannedProduct[],
  after: readonly Task[],
  planner: ReleasePlanner,
): Task {
  const { options, asked, context } = planner
  const { teamId, preset, preserve } = asked.general
  const outside = {
    general: { teamId, preset, preserve },
    rules: [],
    exclude: [],
    shallow: true,
    hostArch: asked.hostArch,
    isOutsideOnly: true,
  } as const
  const artifacts = orders.map(({ artifact }) => artifact)
  return {
    action: 'sign',
    artifacts,
    after,
    async run() {
      const signatures = await planSignatures(artifacts, outside, planner, context)
      if (hasErrors(signatures.findings)) return signatures
      for (const { artifact, product, source } of options.receipt === undefined ? [] : orders) {
        artifact.origin = await productOrigin(product, source, planner, context)
      }
      await makeSignatures(artifacts, signatures)
      return signatures
    },
  }
}
