import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { nameOf, type ParsedCertificate } from '../pki/certificate.js'
import { type Purpose, serves } from '../pki/chain-rules.js'
import { purposeOf } from '../pki/signer.js'
import { fingerprintOf } from './certificates.js'
import { identityKinds, type SigningKey } from './key-source.js'
import { unquoted } from './material.js'

/** A certificate whose key is at hand. */
type Candidate = ParsedCertificate & { readonly key: SigningKey }

interface Wish {
  readonly purpose: Purpose
  /** Part of a name, or a fingerprint. */
  readonly identity?: string
  /** The candidates were given for packages alone, so `identity` may be meant for code. */
  readonly isInstallerOnly: boolean
  readonly now: Date
}

function listOf(candidates: readonly Candidate[]): string {
  const lines = candidates.map((one) => {
    const until = one.notAfter.toISOString().slice(0, 10)
    return `\n  ${fingerprintOf(one)} ${JSON.stringify(nameOf(one))}, until ${until}`
  })
  return lines.join('')
}

/** Those that pass, or all if none does. */
function prefer(
  candidates: readonly Candidate[],
  test: (one: Candidate) => boolean,
): readonly Candidate[] {
  return candidates.some(test) ? candidates.filter(test) : candidates
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase()
}

/** By part of its name, or by a fingerprint. */
export function isNamed({ der, subject }: ParsedCertificate, name: string): boolean {
  const text = fold(unquoted(name))
  const fingerprints = [digest('sha1', der), digest('sha256', der)].map(toHex)
  return (
    fold(nameOf({ subject })).includes(text) || fingerprints.includes(text.replace(/[\s:]/g, ''))
  )
}

function named(all: readonly Candidate[], text: string, wish: Wish): readonly Candidate[] {
  const matches = all.filter((one) => isNamed(one, text))
  if (matches.length === 0) {
    if (wish.isInstallerOnly) return all
    throw new MachsealError('no-identity', `--identity matches none of these:${listOf(all)}`, {
      hint: 'Give part of a name, or a fingerprint.',
    })
  }
  if (wish.purpose === 'code' || matches.some((one) => serves(one, 'package'))) return matches
  // One setting serves a whole release, so a code identity stands for its team's Installer.
  const teams = prefer(matches, (one) => fold(nameOf(one)) === text).map(
    ({ subject }) => subject.OU,
  )
  const installers = all.filter((one) => serves(one, 'package') && teams.includes(one.subject.OU))
  return installers.length > 0 ? installers : matches
}

/** A lone identity is returned even if it is unfit: the caller knows best how to say so. */
export function choose(all: readonly Candidate[], wish: Wish): Candidate {
  const text = fold(unquoted(wish.identity ?? ''))
  const preferences: ((one: Candidate) => boolean)[] = [
    (one) => serves(one, wish.purpose),
    (one) => fold(nameOf(one)) === text,
    ({ der }) => purposeOf(der) === wish.purpose,
    ({ notBefore, notAfter }) => notBefore <= wish.now && wish.now <= notAfter,
  ]
  const left = preferences.reduce(prefer, text ? named(all, text, wish) : all)
  const [first] = left
  if (first && left.length === 1) return first
  if (!left.some((one) => serves(one, wish.purpose))) {
    const kind = identityKinds[wish.purpose]
    throw new MachsealError('no-identity', `None of these is an ${kind} identity:${listOf(left)}`, {
      hint: `Add a Developer ID ${kind} certificate with its key.`,
    })
  }
  throw new MachsealError('ambiguous-identity', `Several identities fit:${listOf(left)}`, {
    hint: 'Choose one with --identity, by part of its name or by its fingerprint.',
  })
}
