// The real pipeline, with stand-ins on loopback in the place of Apple and a throwaway PKI.

import { type KeyObject, X509Certificate } from 'node:crypto'
import { basename, dirname, join, relative, sep } from 'node:path'
import type { Context } from '../core/context.js'
import { amended, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Result } from '../core/result.js'
import { appleTrust } from '../pki/trust.js'
import { isFreeForRehearsal, rehearsalOrganization } from '../release/earlier-results.js'
import { realFeedAt } from '../release/feeds/publishing.js'
import { ancestorsOf } from '../release/inputs.js'
import { isInPlace, outputAt, requireSeparateOutputs, type Target } from '../release/outputs.js'
import { type ReleaseOptions, releaseTo } from '../release/release.js'
import { findReleaseTargets } from '../release/targets.js'
import { verifyOptionsOf } from '../release/verifying.js'
import { succeeds } from '../system/files.js'
import { makeTemporaryFolder, withContext } from '../system/run.js'
import { removeAll } from '../system/staging/disk.js'
import { type Authority, createAuthority } from './authority.js'
import { type Services, startServices } from './services.js'
import { notaryJudge } from './verdict.js'

export async function rehearse(
  paths: readonly string[],
  options: ReleaseOptions,
  context: Context,
): Promise<Result> {
  const targets = await findReleaseTargets(paths, options, context)
  // It fails wherever the real release would, whichever folder it then writes to.
  requireSeparateOutputs(targets, options, context.cwd)
  if (options.output !== undefined && (await mayTakeOutput(targets, options, context))) {
    return rehearseTo(targets, options.output, options, context)
  }
  const folder = makeTemporaryFolder('machseal-rehearsal-')
  // Nobody asked for this folder, so it stays only with a finished result in it.
  let isKept = false
  try {
    const checksums = options.checksums && join(folder, basename(options.checksums))
    const moved = movedInto(folder, targets)
    const result = await rehearseTo(moved, folder, { ...options, checksums }, context)
    isKept = result.ok && !options.dryRun
    return result
  } finally {
    if (!isKept) succeeds(() => removeAll(folder))
  }
}

/** False if a result would take the place of an input or of a real release. */
async function mayTakeOutput(
  targets: readonly Target[],
  options: ReleaseOptions,
  context: Context,
): Promise<boolean> {
  const real =
    (await realResultAt(targets, options, context)) ?? realFeedAt(targets, options, context)
  if (real === undefined) return true
  const message = `A rehearsal never replaces ${real}, so it goes to a temporary folder`
  context.report({ type: 'notice', message })
  return false
}

async function realResultAt(
  targets: readonly Target[],
  options: ReleaseOptions,
  context: Context,
): Promise<string | undefined> {
  const verifyOptions = await verifyOptionsOf(options, context)
  for (const target of targets) {
    const { input, output } = target
    if (isInPlace(target) && output.label === options.output) {
      throw new MachsealError('usage', 'A rehearsal never changes its input', {
        path: input.label,
        hint: phrase`Choose another ${flag('output')}, or leave it out.`,
      })
    }
    if (isInPlace(target) || !(await isFreeForRehearsal(output, verifyOptions, context)))
      return output.label
  }
  return undefined
}

/** Results of one name, such as `x64/A.app` and `arm64/A.app`, keep the folders that tell them apart. */
function movedInto(folder: string, targets: readonly Target[]): Target[] {
  const nameOf = ({ input, output, format }: Target): string =>
    format || input.build || input.path !== output.path ? basename(output.path) : input.name
  const hasClash =
    new Set(targets.map((target) => nameOf(target).normalize('NFD').toLowerCase())).size <
    targets.length
  const parents = targets.map(({ output }) => dirname(output.path) + sep)
  const common = ancestorsOf(targets[0]?.output.path ?? folder).find((above) =>
    parents.every((parent) => parent.startsWith(join(above, sep))),
  )
  const moved = targets.map((target, index): Target => {
    const below = !hasClash
      ? ''
      : common === undefined
        ? String(index)
        : relative(common, dirname(target.output.path))
    return { ...target, output: outputAt(join(folder, below, nameOf(target)), folder) }
  })
  return moved.map((target) => {
    const holder = moved.find(({ input, format }) => format && input === target.input)
    return target.packedInto ? { ...target, packedInto: holder?.output } : target
  })
}

async function rehearseTo(
  targets: readonly Target[],
  folder: string,
  options: ReleaseOptions,
  outer: Context,
): Promise<Result> {
  try {
    outer.report({
      type: 'notice',
      message: `This is a rehearsal: nothing goes to Apple, and the result in ${folder} is not for distribution`,
    })
    // The client keeps polling after an error, so a stand-in that fails must abort the run.
    // `services.close` then throws the cause.
    const failure = new AbortController()
    const signal = AbortSignal.any([outer.signal, failure.signal])
    // With no environment, no real credential can be picked up.
    return await withContext({ ...outer, signal, env: {} }, async (context) => {
      const authority = await createAuthority(context.now(), rehearsalOrganization)
      const trust = appleTrust([authority.root])
      const judge = notaryJudge({ trust: async () => trust }, context)
      const services = await startServices({
        authority,
        judge,
        context,
        onFailure: () => failure.abort(),
      })
      try {
        const standIns = {
          ...withoutRealSettings(options),
          ...standInSettings(authority, services),
        }
        return { ...(await releaseTo(targets, standIns, context)), rehearsal: true }
      } finally {
        await services.close()
      }
    })
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    // Its submissions end with the stand-ins.
    const hint = error.code === 'pending' ? 'Rehearse again.' : error.wording.hint
    throw amended(error, { hint, result: { ...error.result, rehearsal: true } })
  }
}

/** The options of keys and services are gone already. These name the real team, or real uploads. */
function withoutRealSettings(options: ReleaseOptions): ReleaseOptions {
  const rules = options.rules?.map((rule) => ({ ...rule, teamId: undefined }))
  return { ...options, receipt: undefined, teamId: undefined, rules }
}

function standInSettings(
  { root, application, installer }: Authority,
  { urls, apiKey }: Services,
): ReleaseOptions {
  const certificatePem = (der: Uint8Array): string => new X509Certificate(der).toString()
  const keyPem = (key: KeyObject): string => String(key.export({ type: 'pkcs8', format: 'pem' }))
  return {
    ...urls,
    certificate: [application, installer].map(({ key, chain }) =>
      [keyPem(key), ...chain.map(certificatePem)].join(''),
    ),
    appleRoot: [certificatePem(root)],
    apiKey: keyPem(apiKey.key),
    apiKeyId: apiKey.id,
    apiIssuer: apiKey.issuer,
    pollInterval: 0.05,
  }
}
