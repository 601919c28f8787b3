// The plan of `release`: what is assembled, signed, packed and published. `rounds.ts` has the
// order in which those things go to the notary.

import { existsSync } from 'node:fs'
import type { Context } from '../core/context.js'
import type { Finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { printablePlan, type Step } from '../sign/step.js'
import { Artifact } from './artifact.js'
import { planRepair } from './assembling/repairing.js'
import { extraFileFindings, forScripts, unfitScripts } from './extra-files.js'
import { type BuildFacts, factsOfInputs, withStatedVersion } from './facts.js'
import type { FeedOptions } from './feeds/feed.js'
import type { PreviousOptions } from './feeds/previous.js'
import type { PlannedFeeds } from './feeds/publishing.js'
import { staleFeedFindings } from './feeds/stale-feeds.js'
import { withKeyring } from './keyring.js'
import { isOneRound, type NotarizeOptions, openNotarizing } from './notarizing.js'
import { isInPlace, productFormats, type Target } from './outputs.js'
import {
  assemblyTasks,
  contentsOf,
  filesToPack,
  type ProductSettings,
  planProduct,
  products,
  unusedOptions,
} from './packaging.js'
import { type Format, formatOfName, isWrapperName, type Product } from './products/product.js'
import { inputOrigin, productOrigin } from './resuming/origins.js'
import { resumeSubmission, reuseSignedResult } from './resuming/resuming.js'
import {
  inOneRound,
  inTwoRounds,
  type PlannedProduct,
  type RoundPlanner,
  signingTask,
} from './rounds.js'
import { type Plan, runPlan, type Task } from './runner.js'
import { requireNoLinkedCode } from './shipped-links.js'
import type { SecretGuard } from './shipped-secrets.js'
import {
  findCodeAndRefuseSecrets,
  type PreparedSigning,
  planSignatures,
  type SignOptions,
} from './signing.js'
import { readSigningOptions } from './signing-options.js'
import { requireStapleable } from './stapling.js'
import { findReleaseTargets, type TargetOptions } from './targets.js'
import { applyAllowances, verifyOptionsOf } from './verifying.js'

export interface ReleaseOptions
  extends SignOptions,
    NotarizeOptions,
    TargetOptions,
    ProductSettings,
    FeedOptions,
    PreviousOptions {}

/** All that the parts of one release are planned with. */
interface ReleasePlanner extends RoundPlanner {
  readonly options: ReleaseOptions
  readonly guard: SecretGuard
}

export async function release(
  paths: readonly string[],
  options: ReleaseOptions,
  context: Context,
): Promise<Result> {
  return releaseTo(await findReleaseTargets(paths, options, context), options, context)
}

export async function releaseTo(
  targets: readonly Target[],
  options: ReleaseOptions,
  context: Context,
): Promise<Result> {
  const verifyOptions = await verifyOptionsOf(options, context)
  const signingOptions = await readSigningOptions(options, verifyOptions)
  const chosen = new Map<Format, Product>()
  // The name of the output can ask for a format too.
  for (const format of new Set([
    ...productFormats(options),
    ...targets.flatMap((target) => target.format ?? []),
  ]))
    chosen.set(format, await products[format](options, context))
  const keyUse = { ...verifyOptions, isForNotary: true }
  const result = await withKeyring(options, keyUse, context, (keyring) => {
    const shared = {
      ...openNotarizing(targets, options, verifyOptions, context),
      options,
      keyring,
      signingOptions,
      context,
    }
    return runPlan(targets, options, context, (placer, guard) =>
      planRelease(targets, chosen, { ...shared, placer, guard }),
    )
  })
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
  const { options, signingOptions, keyring, context } = planner
  const inputs = new Map<Target['input'], Artifact>()
  const assembly: Task[] = []
  for (const target of targets) {
    if (target.format) continue
    const { artifact, tasks } = await planInput(target, planner)
    inputs.set(target.input, artifact)
    assembly.push(...tasks)
  }

  const planned: PlannedProduct[] = []
  const findings: Finding[] = []
  const scripts = new Map<Product, Artifact>()
  for (const [format, product] of chosen) {
    for (const target of targets) {
      const source = target.format === format ? inputs.get(target.input) : undefined
      if (source) planned.push(await planProductFor(target, product, source, planner))
    }
    for (const found of await extraFileFindings(product, planner)) findings.push(found)
    const first = planned.find((one) => one.product === product && !one.artifact.isSigned)
    const unfit = first && (await unfitScripts(first, planner))
    if (unfit) scripts.set(product, unfit)
  }
  findings.push(
    ...applyAllowances(
      [
        ...[...inputs.keys()].flatMap(({ build }) => build?.findings ?? []),
        ...planned.flatMap((one) => one.findings),
        ...unusedOptions(options, targets),
      ],
      options,
      context,
    ),
  )
  const toBuild = planned.filter(({ artifact }) => !artifact.isSigned)
  // Without waiting, only what goes to the notary in the first round can be made.
  const isInFirstRound = ({ product }: PlannedProduct): boolean =>
    isOneRound(options) && product.signedWith !== undefined
  const wanted = options.wait === false ? planned.filter(isInFirstRound) : planned
  const copies = wanted.flatMap(({ copy }) => copy ?? [])

  // The inputs are planned together, since a rule or a profile need fit only one of them.
  const unsigned = [...inputs.values()].filter(({ isSigned }) => !isSigned)
  const groups = [
    ...(unsigned.length > 0
      ? [{ artifacts: unsigned, isPartial: unsigned.length < inputs.size }]
      : []),
    ...copies.flatMap((copy) => (copy.isSigned ? [] : [{ artifacts: [copy], isPartial: true }])),
  ]
  const allSignatures: PreparedSigning[] = []
  const signing: Task[] = []
  for (const { artifacts, isPartial } of groups) {
    const signatures = await planSignatures(
      artifacts,
      { ...signingOptions, isPartial },
      planner,
      context,
    )
    allSignatures.push(signatures)
    signing.push(signingTask(artifacts, signatures, assembly, context))
  }
  // A missing certificate must not come to light only after the first upload.
  const packsNothing = options.wait === false && wanted.length === 0
  const isOnlyResuming = packsNothing && unsigned.length === 0
  for (const { product } of isOnlyResuming ? [] : toBuild) {
    if (product.signedWith) await keyring.openEarly(product.signedWith)
  }
  for (const artifact of isOnlyResuming ? [] : scripts.values()) {
    const signatures = await planSignatures(
      [artifact],
      forScripts(signingOptions),
      planner,
      context,
    )
    if (packsNothing) {
      findings.push(...signatures.findings)
      continue
    }
    allSignatures.push(signatures)
    signing.push(signingTask([artifact], signatures, [], context))
  }

  const inRounds = isOneRound(options) ? inOneRound : inTwoRounds
  const finishing = inRounds(
    { inputs: [...inputs.values()], planned: wanted, scripts, signing },
    planner,
  )
  const steps = allSignatures.flatMap((signatures) => signatures.steps)
  const facts = await factsOfAll([...inputs.values()], planned, planner)
  const ofUpdate = await updateFindings([...inputs.values()], steps, planner)
  const feeds = await planPublishing(facts, finishing, planner)
  const results = [...inputs.values(), ...wanted.map(({ artifact }) => artifact), ...feeds.results]
  const ofPublishing = [...ofUpdate, ...feeds.findings, ...staleFeedFindings(results)]
  return {
    tasks: [...assembly, ...signing, ...finishing, ...feeds.tasks],
    results,
    findings: [
      ...allSignatures.flatMap((signatures) => signatures.findings),
      ...findings,
      ...applyAllowances(ofPublishing, options, context),
    ],
    steps: () => printablePlan(steps),
    facts,
  }
}

/** A distributable has the facts of its input. */
async function factsOfAll(
  inputs: readonly Artifact[],
  planned: readonly PlannedProduct[],
  { options, context }: ReleasePlanner,
): Promise<Map<Artifact, BuildFacts>> {
  const facts = new Map<Artifact, BuildFacts>()
  // An image or package that is resumed has not been opened yet, and a feed needs what is inside.
  for (const input of options.feed ? inputs : []) await input.codesWithContents(context)
  for (const [input, found] of await factsOfInputs(inputs, context)) {
    const own = withStatedVersion(found, options)
    facts.set(input, own)
    for (const { artifact, source } of planned) if (source === input) facts.set(artifact, own)
  }
  return facts
}

/** What would keep the users of the last release from updating to this one. */
async function updateFindings(
  inputs: readonly Artifact[],
  steps: readonly Step[],
  { options, verifyOptions, context }: ReleasePlanner,
): Promise<Finding[]> {
  if (options.previous === undefined) return []
  const { previousFindingsOfPlan } = await import('./feeds/previous.js')
  return previousFindingsOfPlan(inputs, steps, options, verifyOptions, context)
}

/** The feeds and checksums. */
async function planPublishing(
  facts: ReadonlyMap<Artifact, BuildFacts>,
  after: readonly Task[],
  planner: ReleasePlanner,
): Promise<PlannedFeeds> {
  const { options, context } = planner
  const nothing: PlannedFeeds = { tasks: [], results: [], findings: [] }
  if (options.feed === undefined && options.checksums === undefined) return nothing
  const distributables = [...facts].flatMap(([artifact, own]) => {
    const { format = formatOfName(artifact.target.input.name), packedInto } = artifact.target
    return format && !packedInto ? { artifact, format, facts: own } : []
  })
  const { planFeeds } = await import('./feeds/publishing.js')
  const feeds = await planFeeds(distributables, after, planner, context)
  // A run that does not wait has no final bytes to describe, but a wrong key must still stop it.
  return options.wait === false ? { ...nothing, findings: feeds.findings } : feeds
}

/** Opens an input, and takes the signed bytes of an earlier run for it where it may. */
async function planInput(
  target: Target,
  planner: ReleasePlanner,
): Promise<{ artifact: Artifact; tasks: Task[] }> {
  const { options, signingOptions, placer, guard, context } = planner
  const artifact = placer.open(target)
  const tasks = assemblyTasks(artifact, context)
  await guard.watch(artifact)
  if (options.submission !== undefined) {
    // What was submitted had been repaired, and is compared with this.
    await planRepair(artifact, options, context)
    await resumeSubmission(
      artifact,
      planner,
      context,
      existsSync(target.output.path) ? target.output : target.input,
    )
  } else if (options.receipt !== undefined) {
    artifact.origin = await inputOrigin(artifact, signingOptions, options, context)
    await reuseSignedResult(artifact, artifact.origin, planner, context)
  }
  if (!artifact.isSigned) tasks.push(...(await planRepair(artifact, options, context)))
  await findCodeAndRefuseSecrets([artifact], guard, context)
  if (isInPlace(target))
    requireNoLinkedCode({ ...artifact.files, label: artifact.label }, target.input.path)
  await requireStapleable(artifact, context)
  return { artifact, tasks: artifact.isSigned ? [] : tasks }
}

async function planProductFor(
  target: Target,
  product: Product,
  source: Artifact,
  planner: ReleasePlanner,
): Promise<PlannedProduct> {
  const { options, guard, context } = planner
  const original = await filesToPack(source, context)
  // A seal does not cover the app's own name, so only the names inside it can call for a copy.
  const adapted = product.adapt?.(contentsOf(original)) && product.adapt(original)
  const files = adapted?.item ?? original
  const artifact = await planProduct(target, product, { artifact: source, files }, guard, context)
  // An earlier run's distributable can be reused only if its input is not signed again.
  if (product.signedWith && source.isSigned && options.receipt !== undefined) {
    await reuseSignedResult(
      artifact,
      await productOrigin(product, source, planner, context),
      planner,
      context,
    )
  }
  const findings = (await product.warnings?.(contentsOf(files), artifact.label)) ?? []
  if (!adapted || artifact.isSigned) return { artifact, product, source, findings }

  context.report({
    type: 'info',
    message: `${adapted.reason}, so ${artifact.label} gets a copy that is signed that way`,
  })
  const label = isWrapperName(files.name) ? artifact.label : `${artifact.label}/${files.name}`
  const copy = new Artifact(target, { label, isIntermediate: true })
  copy.fill(files)
  if (source.origin) {
    copy.origin = { ...source.origin, signers: undefined }
    await reuseSignedResult(copy, copy.origin, planner, context)
  }
  return { artifact, product, source, copy, findings }
}
