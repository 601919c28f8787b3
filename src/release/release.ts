// The whole pipeline: sign, check, notarize, staple and verify; then pack, and the same again.
import type { Context } from '../core/context.js'
import type { Result } from '../core/result.js'
import type { Settings } from '../options/settings.js'
import { findInputs, type Input } from './inputs.js'
import { withKeyring } from './keyring.js'
import { openDesk } from './notarize.js'
import { planPackages, releasePackages } from './release-packages.js'
import { andThen, releaseRound, stillToSign } from './release-round.js'
import { signTargets } from './sign.js'
import { targetsOf } from './targets.js'
import { verifyOptionsOf } from './verify-options.js'

export async function release(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const inputs = await findInputs(paths, context)
  if (!settings.rehearse) return releaseInputs(inputs, settings, context)
  const { rehearse } = await import('../rehearsal/rehearse.js')
  return rehearse(inputs, settings, context, releaseInputs)
}

async function releaseInputs(
  inputs: readonly Input[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(inputs, settings.output, settings.package !== undefined)
  const verifying = await verifyOptionsOf(settings, context)
  const packages = await planPackages(targets, settings, context)
  return withKeyring(settings, { ...verifying, isForNotary: true }, context, async (keyring) => {
    if (settings.dryRun) return signTargets(targets, { settings, verifying, keyring }, context)
    const desk = { ...(await openDesk(targets, settings, context)), keyring }
    const unsigned = await stillToSign(targets, desk, context)
    // A missing Installer certificate must not come to light only after the first upload.
    if (unsigned.length > 0 && settings.package?.includes('pkg')) await keyring.forPackages()
    const result = await releaseRound(targets, unsigned, desk, context)
    if (packages.length === 0) return result
    if (settings.wait !== false)
      return andThen(result, () => releasePackages(packages, desk, context), context)
    const message =
      'Packages are made once the notary has accepted: run this again without --no-wait'
    if (result.ok) context.report({ type: 'notice', message })
    return result
  })
}
