// Opens the signing identity: pairs the available keys with their certificates, and picks one.

import { sameBytes, toHex } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { flag, phrase, type Text } from '../core/phrase.js'
import { unquoted } from '../core/text.js'
import { certificateName, type ParsedCertificate } from '../pki/certificate.js'
import { isFirstGeneration, purposeOf } from '../pki/signer.js'
import { hasPurpose, isValidAt, type Purpose } from '../pki/trust.js'
import { openAvailableKeys } from './available-keys.js'
import { fingerprintOf } from './certificates.js'
import { type AvailableKey, type IdentitySettings, identityKinds, isSameKey } from './key-source.js'

/** A certificate whose private key is available. */
type Candidate = ParsedCertificate & { readonly key: AvailableKey }

interface Criteria {
  readonly purpose: Purpose
  /** Part of a name, or a fingerprint. */
  readonly identity?: string
  /**
   * True if the candidates come from `--installer-certificate`. `identity` may then name the
   * certificate for code, and need not match any of them.
   */
  readonly isInstallerOnly: boolean
  readonly now: Date
}

function listOf(candidates: readonly Candidate[]): string {
  const lines = candidates.map((one) => {
    const until = one.notAfter.toISOString().slice(0, 10)
    return `\n  ${fingerprintOf(one)} ${JSON.stringify(certificateName(one))}, until ${until}`
  })
  return lines.join('')
}

/** The candidates that pass the test, or all of them if none does. */
function prefer(
  candidates: readonly Candidate[],
  test: (one: Candidate) => boolean,
): readonly Candidate[] {
  return candidates.some(test) ? candidates.filter(test) : candidates
}

function foldCase(name: string): string {
  return name.normalize('NFC').toLowerCase()
}

/** True if `name` is part of the certificate's name, or is its SHA-1 or SHA-256 fingerprint. */
export function isNamed({ der, subject }: ParsedCertificate, name: string): boolean {
  const text = foldCase(unquoted(name))
  const fingerprints = [digest('sha1', der), digest('sha256', der)].map(toHex)
  return (
    foldCase(certificateName({ subject })).includes(text) ||
    fingerprints.includes(text.replace(/[\s:]/g, ''))
  )
}

function named(all: readonly Candidate[], text: string, criteria: Criteria): readonly Candidate[] {
  const matches = all.filter((one) => isNamed(one, text))
  if (matches.length === 0) {
    if (criteria.isInstallerOnly) return all
    throw new MachsealError(
      'no-identity',
      phrase`${flag('identity')} matches none of these:${listOf(all)}`,
      {
        hint: 'Give part of a name, or a fingerprint.',
      },
    )
  }
  if (criteria.purpose === 'code' || matches.some((one) => hasPurpose(one, 'package')))
    return matches
  // A release has only one `--identity`. If it names an Application certificate, packages are
  // signed with the Installer certificate of the same team.
  const teams = prefer(matches, (one) => foldCase(certificateName(one)) === text).map(
    ({ subject }) => subject.OU,
  )
  const installers = all.filter(
    (one) => hasPurpose(one, 'package') && teams.includes(one.subject.OU),
  )
  return installers.length > 0 ? installers : matches
}

/** True if the two are issued by the same authority, to the same holder, for the same uses. */
function isSameButForDates(one: Candidate, other: Candidate): boolean {
  const traits = ({ extensions, keyPurposes, publicKey }: Candidate): string =>
    [publicKey.asymmetricKeyType, ...extensions, ...keyPurposes].sort().join()
  return (
    sameBytes(one.subjectName, other.subjectName) &&
    sameBytes(one.issuerName, other.issuerName) &&
    traits(one) === traits(other)
  )
}

/** True if `newer` takes the place of `older`: it renews it, or moves it off the G1 authority. */
function replaces(newer: Candidate, older: Candidate): boolean {
  if (isSameButForDates(newer, older)) {
    const later = (date: 'notBefore' | 'notAfter'): number =>
      newer[date].getTime() - older[date].getTime()
    return (later('notBefore') || later('notAfter')) > 0
  }
  return (
    certificateName(newer) === certificateName(older) &&
    isFirstGeneration(older) &&
    !isFirstGeneration(newer)
  )
}

/**
 * Picks the best candidate. If only one is left it is returned even if it is expired or of the
 * wrong kind, because the caller checks that and gives a more exact error.
 */
function chooseIdentity(all: readonly Candidate[], criteria: Criteria): Candidate {
  const text = foldCase(unquoted(criteria.identity ?? ''))
  const preferences: ((one: Candidate) => boolean)[] = [
    (one) => hasPurpose(one, criteria.purpose),
    (one) => foldCase(certificateName(one)) === text,
    ({ der }) => purposeOf(der) === criteria.purpose,
    (one) => isValidAt(one, criteria.now),
  ]
  const fitting = preferences.reduce(prefer, text ? named(all, text, criteria) : all)
  const left = prefer(fitting, (one) => !fitting.some((other) => replaces(other, one)))
  const [first] = left
  if (first && left.length === 1) return first
  if (!left.some((one) => hasPurpose(one, criteria.purpose))) {
    const kind = identityKinds[criteria.purpose]
    throw new MachsealError('no-identity', `None of these is an ${kind} identity:${listOf(left)}`, {
      hint: `Add a Developer ID ${kind} certificate with its key.`,
    })
  }
  throw new MachsealError('ambiguous-identity', `Several identities fit:${listOf(left)}`, {
    hint: phrase`Choose one with ${flag('identity')}, by part of its name or by its fingerprint.`,
  })
}

/**
 * The identity that fits `purpose` best. Its chain is its own certificate, followed by all the
 * others that were given.
 */
export async function openIdentity(
  settings: IdentitySettings,
  purpose: Purpose,
  context: Context,
): Promise<Identity> {
  const available = await openAvailableKeys(settings, { purpose, isLooking: false }, context)
  const { certificates, keys, option, isInstallerOnly } = available
  const close = async (): Promise<void> => available.close?.()
  try {
    const candidates = certificates.flatMap((certificate) => {
      const key = keys.find(({ publicKey }) => isSameKey(publicKey, certificate.publicKey))
      return key ? [{ ...certificate, key }] : []
    })
    if (candidates.length === 0) throw noPair(certificates.length, keys.length, option)
    const identity = available.name || settings.identity
    const leaf = chooseIdentity(candidates, {
      purpose,
      identity,
      isInstallerOnly,
      now: context.now(),
    })
    const others = certificates.map(({ der }) => der).filter((der) => der !== leaf.der)
    return { ...leaf.key.identity([leaf.der, ...others]), close }
  } catch (error) {
    await close()
    throw error
  }
}

function noPair(certificates: number, keys: number, keyOption: Text): MachsealError {
  if (certificates === 0 && keys === 0) {
    return new MachsealError('no-identity', 'No signing certificate was given', {
      hint: phrase`Set ${flag('certificate')}. If a secret gives it, that secret is empty: check its name, and mind that a fork’s pull request gets none. To go without one, release has ${flag('rehearse')} and sign has ${flag('adHoc')}.`,
    })
  }
  if (certificates === 0) {
    return new MachsealError('no-identity', 'A private key was given, but no certificate', {
      hint: phrase`Add the .cer file that Apple issued for it with ${flag('certificate')}.`,
    })
  }
  if (keys === 0) {
    return new MachsealError('no-identity', 'A certificate was given, but no private key', {
      hint: phrase`Export both as a .p12 from My Certificates in Keychain Access, or set ${keyOption}.`,
    })
  }
  return new MachsealError('bad-credentials', 'The private key matches no certificate given', {
    hint: 'Use the key with which the certificate was requested.',
  })
}
