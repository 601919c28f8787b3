// The order of a release's tasks once its inputs are signed.
//
// In two rounds, the inputs are notarized and stapled first. Each image and package is then built
// around its stapled input, and goes to the notary itself. In one round, the images and packages
// are built at once and only they are uploaded. The notary also issues a ticket for the code inside
// them, which then staples the loose input. Either way, an archive is built from a stapled input.

import type { Context } from '../core/context.js'
import { type Finding, hasErrors } from '../core/finding.js'
import { productOptions, type SigningOptions } from '../sign/options.js'
import type { Artifact } from './artifact.js'
import { type NotarizingRun, notaryRound, ticketTasks } from './notarizing.js'
import { buildTask, filesToPack } from './packaging.js'
import type { Product } from './products/product.js'
import { noteSigning, productOrigin } from './resuming/origins.js'
import type { Task } from './runner.js'
import { type PreparedSigning, planSignatures, type SigningRun, signerNames } from './signing.js'
import { verifyTask } from './verifying.js'

export interface RoundPlanner extends SigningRun, NotarizingRun {
  readonly options: SigningRun['options'] & NotarizingRun['options']
  readonly signingOptions: SigningOptions
  readonly context: Context
}

/** A distributable that the release will have. */
export interface PlannedProduct {
  readonly artifact: Artifact
  readonly product: Product
  /** The input that it is made for. */
  readonly source: Artifact
  /** What is packed in the place of the input, if the format cannot hold that as it is. */
  readonly copy?: Artifact
  readonly findings: readonly Finding[]
}

/** What a release has to finish. */
interface RoundInputs {
  readonly inputs: readonly Artifact[]
  readonly planned: readonly PlannedProduct[]
  readonly scripts: ReadonlyMap<Product, Artifact>
  /** The tasks that sign the inputs, their copies and the scripts. */
  readonly signing: readonly Task[]
}

export function inTwoRounds(signed: RoundInputs, planner: RoundPlanner): Task[] {
  const { inputs, planned, signing } = signed
  const copies = planned.flatMap(({ copy }) => copy ?? [])
  const first = notaryRound([...inputs, ...copies], signing, planner, planner.context)
  const building = buildTasks(planned, signed, verificationIn(first), planner)
  // Nothing more is signed or uploaded unless the whole first round has succeeded.
  const ready = [...first.filter(({ action }) => action === 'verify'), ...building]
  return [...first, ...building, ...containerRound(planned, ready, planner)]
}

export function inOneRound(signed: RoundInputs, planner: RoundPlanner): Task[] {
  const { inputs, planned, signing } = signed
  const { options, context } = planner
  const containers = planned.filter(({ product }) => product.signedWith)
  // An input shares the submission of the first container that holds its very code.
  const holders = new Map<Artifact, Artifact>()
  for (const { artifact, source, copy } of containers)
    if (!copy && !holders.has(source)) holders.set(source, artifact)
  const building = buildTasks(containers, signed, () => signing, planner)
  const loose = inputs.filter((input) => !holders.has(input))
  const round = containerRound(containers, [...signing, ...building], planner, loose, holders)
  if (options.wait === false) return [...building, ...round]

  const verified = verificationIn(round)
  const stapling = [...holders].flatMap(([input, holder]) =>
    ticketTasks(input, verified(holder), planner, context),
  )
  const archives = planned.filter(({ product }) => !product.signedWith)
  const packing = buildTasks(archives, signed, verificationIn([...round, ...stapling]), planner)
  return [...building, ...round, ...stapling, ...packing]
}

/** Finds the task among `tasks` that verifies an artifact. */
function verificationIn(tasks: readonly Task[]): (artifact: Artifact) => Task[] {
  const verifications = tasks.filter(({ action }) => action === 'verify')
  const byArtifact = new Map(verifications.map((task) => [task.artifacts[0], task]))
  return (artifact) => [byArtifact.get(artifact) ?? []].flat()
}

/** `prerequisitesOf` gives the tasks after which an artifact may be packed. */
function buildTasks(
  planned: readonly PlannedProduct[],
  { scripts }: RoundInputs,
  prerequisitesOf: (artifact: Artifact) => readonly Task[],
  planner: RoundPlanner,
): Task[] {
  const { context } = planner
  return planned.flatMap(({ artifact, product, source, copy }) => {
    if (artifact.isSigned) return []
    const files = async (): ReturnType<typeof filesToPack> =>
      copy?.files ?? filesToPack(source, context)
    // Whatever readies an input waits for all the signing, that of the scripts too.
    const from = { label: source.label, files, scripts: scripts.get(product) }
    const build = buildTask(artifact, product, from, prerequisitesOf(copy ?? source), context)
    return product.signedWith ? [build] : [build, archiveVerifyTask(artifact, build, planner)]
  })
}

/** Signs the images and packages among `planned`, and notarizes them together with `others`. */
function containerRound(
  planned: readonly PlannedProduct[],
  after: readonly Task[],
  planner: RoundPlanner,
  others: readonly Artifact[] = [],
  holders?: ReadonlyMap<Artifact, Artifact>,
): Task[] {
  const containers = planned.filter(({ product }) => product.signedWith)
  const toSign = containers.filter(({ artifact }) => !artifact.isSigned)
  const signing = toSign.length > 0 ? [signContainersTask(toSign, after, planner)] : []
  const uploaded = [...others, ...containers.map(({ artifact }) => artifact)]
  const ready = signing.length > 0 ? signing : after
  return [...signing, ...notaryRound(uploaded, ready, planner, planner.context, holders)]
}

export function signingTask(
  artifacts: readonly Artifact[],
  signatures: PreparedSigning,
  after: readonly Task[],
  context: Context,
): Task {
  return {
    action: 'sign',
    artifacts,
    after,
    note: signerNames(signatures.steps),
    run: () => makeSignatures(artifacts, signatures, context),
  }
}

async function makeSignatures(
  artifacts: readonly Artifact[],
  signatures: PreparedSigning,
  context: Context,
): Promise<undefined> {
  await signatures.make()
  await noteSigning(artifacts, signatures.steps, context)
}

/**
 * Verifies an archive that the run has built, since it is not notarized and no other task reads it back.
 * Only errors are reported: the notary's round has reported the rest for the same code.
 */
function archiveVerifyTask(
  artifact: Artifact,
  build: Task,
  { verifyOptions, context }: RoundPlanner,
): Task {
  const task = verifyTask(artifact, build, verifyOptions, () => [], context)
  return {
    ...task,
    async run() {
      const errors = (await task.run())?.findings?.filter(({ severity }) => severity === 'error')
      if (!errors?.length) artifact.isSigned = true
      return { findings: errors }
    },
  }
}

/** Signs only the images and packages themselves. All other signing options were for the code inside. */
function signContainersTask(
  planned: readonly PlannedProduct[],
  after: readonly Task[],
  planner: RoundPlanner,
): Task {
  const { options, signingOptions, context } = planner
  const outside = {
    general: productOptions(signingOptions.general),
    rules: [],
    exclude: [],
    shallow: true,
    hostArch: signingOptions.hostArch,
    isOutsideOnly: true,
  } as const
  const artifacts = planned.map(({ artifact }) => artifact)
  return {
    action: 'sign',
    artifacts,
    after,
    async run() {
      const signatures = await planSignatures(artifacts, outside, planner, context)
      if (hasErrors(signatures.findings)) return signatures
      for (const { artifact, product, source } of options.receipt === undefined ? [] : planned) {
        artifact.origin = await productOrigin(product, source, planner, context)
      }
      await makeSignatures(artifacts, signatures, context)
      return signatures
    },
  }
}
