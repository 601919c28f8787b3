// The real pipeline, with stand-ins on loopback in the place of Apple and a throwaway PKI.
import { type KeyObject, X509Certificate } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '../core/context.js'
import { amended, MachsealError } from '../core/error.js'
import type { Result } from '../core/result.js'
import { allOptions, isIgnoredByRehearsal, type Settings } from '../options/settings.js'
import { appleTrust } from '../pki/trust.js'
import type { Input } from '../release/inputs.js'
import { targetsOf } from '../release/targets.js'
import { succeeds, withIo } from '../system/io-error.js'
import { withContext } from '../system/run.js'
import { removeAll } from '../system/staging/disk.js'
import { type Authority, createAuthority } from './authority.js'
import { notaryJudge } from './judge.js'
import { type Services, startServices } from './services.js'

type Pipeline = (inputs: readonly Input[], settings: Settings, context: Context) => Promise<Result>

export async function rehearse(
  inputs: readonly Input[],
  settings: Settings,
  outer: Context,
  pipeline: Pipeline,
): Promise<Result> {
  if (settings.output !== undefined) {
    return rehearseInto(settings.output, inputs, settings, outer, pipeline)
  }
  const output = withIo('write', tmpdir(), () => mkdtempSync(join(tmpdir(), 'machseal-rehearsal-')))
  // Nobody asked for this folder, so it stays only with a finished result in it.
  const discard = <T extends Partial<Result>>(result: T): T => {
    succeeds(() => removeAll(output))
    return { ...result, outputs: undefined }
  }
  try {
    const result = await rehearseInto(output, inputs, settings, outer, pipeline)
    return result.ok && !settings.dryRun ? result : discard(result)
  } catch (error) {
    if (error instanceof MachsealError)
      throw amended(error, { result: discard({ ...error.result }) })
    discard({})
    throw error
  }
}

async function rehearseInto(
  output: string,
  inputs: readonly Input[],
  settings: Settings,
  outer: Context,
  pipeline: Pipeline,
): Promise<Result> {
  try {
    requireInputsUntouched(inputs, output, settings)
    outer.report({
      type: 'notice',
      message: `This is a rehearsal: nothing goes to Apple, and the result in ${output} is not for distribution`,
    })
    // With no environment, no real credential can be picked up.
    return await withContext({ ...outer, env: {} }, async (context) => {
      const authority = await createAuthority(context.now())
      const trust = appleTrust([authority.root])
      const judge = notaryJudge({ trust: async () => trust }, context)
      const services = await startServices({ authority, judge, context })
      try {
        const standIns = {
          ...ownSettings(settings),
          ...standInSettings(authority, services),
          output,
        }
        return { ...(await pipeline(inputs, standIns, context)), rehearsal: true }
      } finally {
        await services.close()
      }
    })
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    // Its submissions end with the stand-ins.
    const hint = error.code === 'pending' ? 'Rehearse again.' : error.hint
    throw amended(error, { hint, result: { ...error.result, rehearsal: true } })
  }
}

function requireInputsUntouched(
  inputs: readonly Input[],
  output: string,
  settings: Settings,
): void {
  const targets = targetsOf(inputs, output, settings.package !== undefined)
  const inPlace = targets.find(({ input, output }) => input.path === output.path)
  if (!inPlace) return
  throw new MachsealError('usage', 'A rehearsal never changes its input', {
    path: inPlace.input.label,
    hint: 'Choose another --output, or leave it out.',
  })
}

/** No real credential, service or receipt may take part. */
function ownSettings(settings: Settings): Settings {
  const ignored = allOptions.filter(isIgnoredByRehearsal).map(({ name }) => name)
  const unset = Object.fromEntries(
    [...ignored, 'receipt', 'teamId'].map((name) => [name, undefined]),
  )
  return {
    ...settings,
    ...unset,
    rules: settings.rules?.map((rule) => ({ ...rule, teamId: undefined })),
  }
}

function standInSettings(
  { root, application, installer }: Authority,
  { urls, apiKey }: Services,
): Settings {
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
