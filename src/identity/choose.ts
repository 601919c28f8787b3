import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { MachsealError } from '../core/error.js'
import { parseCertificate } from '../pki/certificate.js'
import { purposeOf } from '../pki/signer.js'
import type { SigningKey } from './local-key.js'
import { unquoted } from './material.js'

export type Purpose = 'code' | 'package'

/** A certificate whose key is at hand. */
export interface Candidate {
  readonly der: Uint8Array
  readonly key: SigningKey
}

export interface Wish {
  readonly purpose: Purpose
  /** Part of a name, or a fingerprint. */
  readonly identity?: string
  /** The candidates were given for packages alone, so `identity` may be meant for code. */
  readonly isInstallerOnly: boolean
  readonly now: Date
}

type Described = Candidate & {
  readonly name: string
  readonly team?: string
  readonly purpose?: Purpose
  readonly notBefore: Date
  readonly notAfter: Date
}

function describe(candidate: Candidate): Described {
  const { subject, notBefore, notAfter } = parseCertificate(candidate.der)
  const purpose = purposeOf(candidate.der)
  return { ...candidate, name: subject.CN ?? '', team: subject.OU, purpose, notBefore, notAfter }
}

function listOf(candidates: readonly Described[]): string {
  const lines = candidates.map(({ der, name, notAfter }) => {
    const fingerprint = toHex(digest('sha1', der)).toUpperCase()
    return `\n  ${fingerprint} ${JSON.stringify(name)}, until ${notAfter.toISOString().slice(0, 10)}`
  })
  return lines.join('')
}

/** Those that pass, or all if none does. */
function prefer(
  candidates: readonly Described[],
  test: (one: Described) => boolean,
): readonly Described[] {
  return candidates.some(test) ? candidates.filter(test) : candidates
}

function fold(name: string): string {
  return name.normalize('NFC').toLowerCase()
}

function isNamed({ der, name }: Described, text: string): boolean {
  const fingerprints = [digest('sha1', der), digest('sha256', der)].map(toHex)
  return fold(name).includes(text) || fingerprints.includes(text.replace(/[\s:]/g, ''))
}

function named(all: readonly Described[], text: string, wish: Wish): readonly Described[] {
  const matches = all.filter((one) => isNamed(one, text))
  if (matches.length === 0) {
    if (wish.isInstallerOnly) return all
    throw new MachsealError('no-identity', `--identity matches none of these:${listOf(all)}`, {
      hint: 'Give part of a name, or a fingerprint.',
    })
  }
  if (wish.purpose === 'code' || matches.some(({ purpose }) => purpose !== 'code')) return matches
  // One setting serves a whole release, so a code identity stands for its team's Installer.
  const installers = all.filter(
    (one) => one.purpose === 'package' && matches.some(({ team }) => team === one.team),
  )
  return installers.length > 0 ? installers : matches
}

/** A lone identity is returned even if it is unfit: the caller knows best how to say so. */
export function choose(candidates: readonly Candidate[], wish: Wish): Candidate {
  const all = candidates.map(describe)
  const text = fold(unquoted(wish.identity ?? ''))
  const preferences: ((one: Described) => boolean)[] = [
    ({ purpose = wish.purpose }) => purpose === wish.purpose,
    ({ name }) => fold(name) === text,
    ({ purpose }) => purpose === wish.purpose,
    ({ notBefore, notAfter }) => notBefore <= wish.now && wish.now <= notAfter,
  ]
  const left = preferences.reduce(prefer, text ? named(all, text, wish) : all)
  const [first] = left
  if (first && left.length === 1) return first
  if (left.every(({ purpose = wish.purpose }) => purpose !== wish.purpose)) {
    const kind = wish.purpose === 'code' ? 'Application' : 'Installer'
    throw new MachsealError('no-identity', `None of these is an ${kind} identity:${listOf(left)}`, {
      hint: `Add a Developer ID ${kind} certificate with its key.`,
    })
  }
  throw new MachsealError('ambiguous-identity', `Several identities fit:${listOf(left)}`, {
    hint: 'Choose one with --identity, by part of its name or by its fingerprint.',
  })
}
