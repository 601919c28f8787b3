// What the notary accepts, and macOS then kills at launch.
import {
  allCode,
  executablePath,
  isExecutable,
  isSignable,
  placeAt,
  type Signable,
} from '../code/code.js'
import type { Claims, Descriptions } from '../code/description.js'
import {
  allowJit,
  disableLibraryValidation,
  isPyInstallerOneFile,
  runtimeOf,
} from '../code/runtime.js'
import { type Finding, finding } from '../core/finding.js'
import { codeFlags } from '../formats/signature/flags.js'

export interface Circumstances {
  readonly descriptions: Descriptions
}

export function launchFindings(code: Signable, circumstances: Circumstances): Finding[] {
  const claims = circumstances.descriptions.get(code)?.[0]?.claims
  if (!claims || !isExecutable(code)) return []
  return [
    ...modeFindings(code),
    ...(claims.flags & codeFlags.runtime ? hardeningFindings(code, claims, circumstances) : []),
  ]
}

function modeFindings(code: Signable): Finding[] {
  if (code.file.mode & 0o111) return []
  const { label } = placeAt(code, executablePath(code))
  // A loose tool may be made executable by whatever installs it.
  const severity = code.kind === 'bundle' ? 'error' : 'warning'
  return [finding('not-executable', label, 'It has lost its execute permission', { severity })]
}

function hardeningFindings(
  code: Signable,
  claims: Claims,
  { descriptions }: Circumstances,
): Finding[] {
  const has = (key: string): boolean => claims.entitlements?.get(key) === true
  const findings: Finding[] = []
  const runtime = has(allowJit) ? undefined : runtimeOf(code)
  if (runtime) {
    const message = `It runs ${runtime.name}, and is hardened without ${allowJit}`
    findings.push(finding('missing-jit-entitlement', code.label, message))
  }
  if (has(disableLibraryValidation)) return findings
  if (code.machO?.slices.some(isPyInstallerOneFile)) {
    const message =
      'It is a PyInstaller one-file program, and the libraries packed in it are not signed with it'
    findings.push(finding('library-validation', code.label, message))
  }
  for (const library of code.kind === 'bundle' ? allCode(code.children) : []) {
    const theirs = descriptions.get(library)?.[0]?.claims
    if (!theirs || !isSignable(library) || !library.machO || isExecutable(library)) continue
    if (claims.teamId && theirs.teamId === claims.teamId) continue
    const message = `Its team is ${theirs.teamId ?? 'not set'}, so the hardened ${claims.identifier} cannot load it`
    findings.push(finding('library-validation', library.label, message))
  }
  return findings
}
