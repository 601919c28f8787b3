// The whole pipeline: sign, check, notarize, staple, verify, pack.
import { existsSync } from 'node:fs'
import { toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { withDetails } from '../core/error.js'
import { distinct } from '../core/finding.js'
import type { Result } from '../core/result.js'
import { packZips, zipTargets } from './distributables.js'
import { contentFingerprint, signedFingerprint } from './fingerprints.js'
import { findInputs, type Input, openInput } from './inputs.js'
import { notarizeTargets, openDesk } from './notarize.js'
import type { Settings } from './options/settings.js'
import { signTargets } from './sign.js'
import { readSigningOptions } from './signing-options.js'
import type { Desk } from './submission.js'
import { type Target, targetsOf } from './targets.js'

export async function release(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const inputs = await findInputs(paths, context)
  if (!settings.rehearse) return releaseInputs(inputs, settings, context)
  const { rehearse } = await import('./rehearse.js')
  return rehearse(inputs, settings, context, releaseInputs)
}

async function releaseInputs(
  inputs: readonly Input[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const targets = targetsOf(inputs, settings.output, settings.package !== undefined)
  const zips = settings.package?.includes('zip') ? zipTargets(targets) : []
  if (settings.dryRun) return signTargets(targets, 'notary', settings, context)
  const desk = await openDesk(targets, settings, context)
  const unsigned = await stillToSign(targets, desk, context)
  const signed =
    unsigned.length > 0
      ? await signTargets(unsigned, 'notary', settings, context)
      : { ok: true, findings: [] }
  if (!signed.ok) return signed

  // From here on the signed files stay, whatever happens: resuming needs those very bytes.
  const outputs = targets.map(({ output }) => output.label)
  const rest = targets.map(({ input, output }) => ({
    input: existsSync(output.path) ? output : input,
    output,
  }))
  const notarized = await notarizeTargets(rest, desk, context).catch((error: unknown) => {
    throw withDetails(error, { result: { outputs } })
  })
  const result = {
    outputs,
    ...notarized,
    findings: distinct([...signed.findings, ...notarized.findings]),
  }
  if (!notarized.ok || zips.length === 0) return result
  if (settings.wait === false) {
    context.report({
      type: 'notice',
      message: 'Packages are made once the notary has accepted: run this again without --no-wait',
    })
    return result
  }
  await packZips(zips, settings, context)
  return { ...result, outputs: [...outputs, ...zips.map(({ output }) => output.label)] }
}

/** All but those that the receipt shows to be signed already, from the same build and settings. */
async function stillToSign(
  targets: readonly Target[],
  desk: Desk,
  context: Context,
): Promise<readonly Target[]> {
  const { settings, receipt, verifying, origins } = desk
  if (settings.submission !== undefined) return []
  if (settings.receipt === undefined) return targets
  const asked = settingsFingerprint(await readSigningOptions(settings, verifying))
  const unsigned: Target[] = []
  for (const target of targets) {
    const { input, output } = target
    const build =
      input.path === output.path ? undefined : await contentFingerprint(input, context.signal)
    const earlier = existsSync(output.path)
      ? receipt.find(signedFingerprint(await openInput(output, context)))
      : undefined
    const isSameBuild = build === undefined || build === earlier?.origin?.input
    const isSameSettings = (earlier?.origin?.settings ?? asked) === asked
    if (earlier && isSameBuild && isSameSettings) {
      context.report({
        type: 'info',
        message: `The receipt shows that ${output.label} is signed already`,
      })
      continue
    }
    unsigned.push(target)
    origins.set(output.path, { input: build, settings: asked })
  }
  return unsigned
}

function settingsFingerprint(options: object): string {
  // Where a profile lay does not matter, and what was parsed from bytes adds nothing to them.
  const text = JSON.stringify(options, (key, value) =>
    ['label', 'values'].includes(key) ? undefined : value,
  )
  return toHex(digest('sha256', Buffer.from(text)))
}
