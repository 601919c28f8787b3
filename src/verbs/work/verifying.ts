import { authorityFindings } from '../../check/authority-rule.js'
import type { Context } from '../../core/context.js'
import { asWarning, hasErrors } from '../../core/finding.js'
import { compileRequirement } from '../../formats/requirement/compile.js'
import { type Code, isSignable, topItems } from '../../kinds/code.js'
import { isDeviceApp, isForMac } from '../../kinds/macho/kind.js'
import type { Settings } from '../../options/settings.js'
import { findInputs, type Input, openInput } from '../../release/inputs.js'
import {
  applyAllowances,
  examinedItems,
  lostModeFindings,
  verifyOptionsOf,
} from '../../release/verifying.js'
import { readSettingsFile } from '../../system/files.js'
import {
  descriptionsOf,
  type Examination,
  examineAll,
  flatten,
  verdictFindings,
} from '../../verify/examine.js'
import { demandFindings } from '../../verify/requirement.js'
import type { VerifyOptions } from '../../verify/signature.js'
import type { CheckResult } from '../check.js'
import type { VerifyResult } from '../verify.js'

export async function verify(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<VerifyResult> {
  const { teamId, stapled } = settings
  // Both `codesign -R=TEXT` and a line printed by `codesign -d -r-` can be pasted as they are.
  const text = settings.requirement?.replace(/^\s*(=|(# )?designated\s*=>)/, '')
  const requirement = text === undefined ? undefined : compileRequirement(text, readSettingsFile)
  const verifyOptions = await verifyOptionsOf(settings, context)
  const inputs = await findInputs(paths, context)
  const examinations = await examineInputs(inputs, 'Verifying', verifyOptions, context)
  const online = settings.online
    ? await (await import('../../apple/online.js')).askApple(
        examinations,
        settings,
        verifyOptions,
        context,
      )
    : undefined
  const { notarized, outages = [] } = online ?? {}
  const now = context.now()
  const findings = examinations
    .flatMap((top) => [
      ...verdictFindings(top),
      ...demandFindings(top, { requirement, teamId, stapled, notarized }),
      ...lostModeFindings(top).map(asWarning),
      ...flatten([top]).flatMap((one) => authorityFindings(one, { now }).map(asWarning)),
    ])
    .concat(online?.findings ?? [])
  const ok = !hasErrors(findings)
  // No answer is never taken for a good one. It is passed over only beside an error that no answer
  // could mend, and a requirement may be one that asks whether the code is notarized.
  const isCertain = hasErrors(findings.filter(({ code }) => code !== 'requirement-failed'))
  if (!isCertain && outages[0]) throw outages[0]
  for (const { message } of outages) context.report({ type: 'notice', message })
  const items = examinedItems(examinations).map((item) =>
    notarized?.has(item.path) ? { ...item, notarized: notarized.get(item.path) } : item,
  )
  return { ok, findings, items }
}

async function examineInputs(
  inputs: readonly Input[],
  doing: 'Verifying' | 'Checking',
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<Examination[]> {
  const examinations: Examination[] = []
  for (const input of inputs) {
    context.report({ type: 'step', message: `${doing} ${input.label}` })
    const { codes } = await openInput(input, context)
    for (const examination of await examineAll(codes, verifyOptions, context))
      examinations.push(examination)
  }
  return examinations
}

/** The notary has no use for such an app. An .ipa may have Swift's libraries beside it. */
function isOnlyForDevices(code: Code): boolean {
  const items = topItems([code])
  return items.some(isDeviceApp) && !items.some(isForMac)
}

function hasStoreCertificate({ code, parts, children }: Examination): boolean {
  if (!isSignable(code)) return children.length > 0 && children.every(hasStoreCertificate)
  const kind = parts[0]?.claims?.signer?.kind
  return kind === 'distribution' || kind === 'app-store-installer'
}

export async function check(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<CheckResult> {
  const { fitnessFindings } = await import('../../check/fitness.js')
  const verifyOptions = await verifyOptionsOf(settings, context)
  const inputs = await findInputs(paths, context)
  const examinations = await examineInputs(inputs, 'Checking', verifyOptions, context)
  const forStore = examinations.filter((top) =>
    settings.for
      ? settings.for === 'store'
      : isOnlyForDevices(top.code) || hasStoreCertificate(top),
  )
  if (forStore.length > 0 && !settings.for) {
    const message =
      'It is for iOS or its kin, or has a store certificate, so the App Store’s rules apply'
    context.report({ type: 'info', message })
  }
  const forNotary = examinations.filter((examination) => !forStore.includes(examination))
  const found = [
    ...(await fitnessFindings(forNotary, ['notary', 'launch', 'advice'], verifyOptions, context)),
    ...(forStore.length > 0
      ? await fitnessFindings(forStore, ['store', 'launch'], verifyOptions, context)
      : []),
  ]
  if (settings.previous !== undefined) {
    const { previousFindings } = await import('../../release/feeds/previous.js')
    const codes = examinations.map(({ code }) => code)
    const release = { codes, descriptions: descriptionsOf(examinations) }
    found.push(...(await previousFindings(release, settings, verifyOptions, context)))
  }
  const findings = applyAllowances(found, settings, context)
  return { ok: !hasErrors(findings), findings, items: examinedItems(examinations) }
}
