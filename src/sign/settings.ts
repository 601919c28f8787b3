// Works out every setting of one signature: what was asked for, else what is kept of the old
// signature, else the default.

import { isDeepStrictEqual } from 'node:util'
import { defectOf, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { nativeSlice } from '../formats/macho/platform.js'
import { embeddedInfoPlist, type Slice } from '../formats/macho/slice.js'
import {
  type Entitlements,
  entitlementsOf,
  parseEntitlements,
} from '../formats/plist/entitlements.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import { encodeRequirement } from '../formats/requirement/binary.js'
import { parseRequirementSet } from '../formats/requirement/compile.js'
import {
  defaultDesignatedRequirement,
  type RequirementSet,
} from '../formats/requirement/expression.js'
import { type Blobs, slots } from '../formats/signature/blob.js'
import {
  type CodeHash,
  codeFlags,
  hashTypeOf,
  parseFlags,
} from '../formats/signature/code-directory.js'
import {
  boundBlob,
  type ConstraintKind,
  constraintKinds,
  entitlementsXmlOf,
  entitlementValuesOf,
  isLinkerSigned,
  requirementsOf,
  type Signature,
} from '../formats/signature/signature.js'
import { bundleIdOf } from '../kinds/bundle/profile.js'
import { isExecutable, type Signable } from '../kinds/code.js'
import type { Claims } from '../kinds/description.js'
import { isForMac, parseEmbeddedInfo } from '../kinds/macho/kind.js'
import { readSignature, slicesOf } from '../kinds/stored-signature.js'
import { readSettingsFile } from '../system/files.js'
import {
  declaredIdentifier,
  defaultDigests,
  identifierFromName,
  isGenerated,
  uniqueSuffix,
} from './defaults.js'
import {
  adaptedToProfile,
  electronTeam,
  type ProvisioningInput,
  withoutUnshippable,
  withRequiredEntitlements,
  withRuntimeNeeds,
} from './entitlements.js'
import type { PathOptions, Preservable, SigningKey } from './options.js'
import { expandVariables } from './xcode-variables.js'

export interface SignatureSettings {
  readonly identifier: string
  readonly teamId?: string
  readonly flags: number
  /** In slot order. */
  readonly digests: readonly CodeHash[]
  readonly entitlements?: Entitlements
  readonly requirements: RequirementSet
  readonly constraints: Blobs
  /** By architecture; 0 without the hardened runtime. */
  readonly runtimeVersions: ReadonlyMap<string | undefined, number>
  /** Absent where each slice gets its default. */
  readonly pageSize?: number
  /** Absent where it is worked out from the chain. */
  readonly signatureSize?: number
  readonly detached?: boolean
  /** True if the user has turned the preset off, and so chooses the entitlements alone. */
  readonly isPresetOff?: boolean
  /** Absent for ad hoc. */
  readonly key?: SigningKey
}

/** Everything that the choice of a setting may depend on. */
interface SettingsInput extends ProvisioningInput {
  readonly pathOptions: PathOptions
  readonly native?: Slice
  readonly info?: PlistDictionary
  readonly isAuto: boolean
  /** The old signature, if this part of it is to be kept. */
  kept(part: Preservable): PreviousSignature | undefined
}

/** What the plan has decided about the bundle and the app around it. */
interface BundleFacts
  extends Pick<ProvisioningInput, 'profile' | 'isInSandbox' | 'app' | 'appEntitlements'> {
  /** The bundle's Info.plist, with any new identifier. */
  readonly info?: PlistDictionary
}

const electronTeamKey = 'ElectronTeamID'

const keptByDefault: readonly Preservable[] = [
  'identifier',
  'entitlements',
  'launch-constraints',
  'library-constraints',
]

export function resolveSignature(
  code: Signable,
  pathOptions: PathOptions,
  key: SigningKey | undefined,
  hostArch: string | undefined,
  bundleFacts: BundleFacts = {},
): { settings: SignatureSettings; reasons: string[]; info?: PlistDictionary } {
  const reasons: string[] = []
  const previous = readPrevious(code, hostArch)
  if (previous === 'damaged') reasons.push('The old signature is damaged, so nothing is kept of it')
  const native = code.machO && nativeSlice(code.machO.slices, hostArch)
  const embedded = code.kind === 'mach-o' && native ? embeddedInfoPlist(native) : undefined
  const preserve = pathOptions.preserve ?? keptByDefault
  const info =
    code.kind === 'bundle'
      ? (bundleFacts.info ?? code.layout.info)
      : embedded && parseEmbeddedInfo(embedded)
  const input: SettingsInput = {
    ...bundleFacts,
    code,
    pathOptions,
    signer: key?.signer,
    native,
    info,
    bundleId: info ? bundleIdOf(info) : '',
    isAuto: pathOptions.preset !== 'none',
    kept: (part) => (previous !== 'damaged' && preserve.includes(part) ? previous : undefined),
    explain: (reason) => reasons.push(reason),
  }
  const identifier = chooseIdentifier(input)
  const teamId = chooseTeam(input)
  const flags = chooseFlags(input)
  const settings: SignatureSettings = {
    identifier,
    teamId,
    flags,
    digests: [...new Set(pathOptions.digests ?? defaultDigests(code))].sort(
      (left, right) => hashTypeOf(left).type - hashTypeOf(right).type,
    ),
    entitlements: chooseEntitlements(input, { identifier, teamId, flags }),
    requirements: chooseRequirements(input, identifier),
    constraints: chooseConstraints(input, teamId),
    runtimeVersions: chooseRuntimeVersions(input, flags),
    pageSize: pathOptions.pageSize,
    signatureSize: pathOptions.signatureSize,
    detached: pathOptions.detached,
    isPresetOff: !input.isAuto,
    key,
  }
  return { settings, reasons, info: changedInfo(input, settings) }
}

function changedInfo(
  input: SettingsInput,
  settings: SignatureSettings,
): PlistDictionary | undefined {
  const { code, info, isAuto, explain } = input
  if (code.kind !== 'bundle' || !info) return undefined
  const team = isAuto ? electronTeam(settings.entitlements?.values, input) : undefined
  if (team && info.get(electronTeamKey) !== team) {
    explain(`Set ${electronTeamKey} in Info.plist, which Electron needs in the sandbox`)
    return new Map(info).set(electronTeamKey, team)
  }
  return isDeepStrictEqual(info, code.layout.info) ? undefined : info
}

/** A package's signature has nothing to choose but its key. */
export function packageSettings(key: SigningKey): SignatureSettings {
  const none = { requirements: new Map(), constraints: new Map(), runtimeVersions: new Map() }
  return { ...none, identifier: '', flags: 0, digests: [], key }
}

/** What the signature will say. */
export function claimsFrom(settings: SignatureSettings): Claims {
  const { identifier, teamId, flags, digests, entitlements, key } = settings
  const signer = key?.signer
  const timestamp = key?.timestamp ? { apple: signer?.kind !== 'self-signed' } : undefined
  return {
    identifier,
    teamId,
    flags,
    digests,
    pageSize: settings.pageSize,
    entitlements: entitlements?.values,
    plannedEntitlements: entitlements?.xml,
    isPresetOff: settings.isPresetOff,
    designated: settings.requirements.get('designated'),
    signer,
    timestamp,
  }
}

function chooseIdentifier(input: SettingsInput): string {
  const { code, pathOptions, signer, native, info, isAuto, kept, explain } = input
  if (pathOptions.identifier !== undefined) return pathOptions.identifier
  const old = kept('identifier')?.signature.best.identifier
  if (old && (pathOptions.preserve || !isAuto)) return old
  const declared = declaredIdentifier(code, info)
  const prefixed = (name: string): string =>
    name.includes('.') ? name : (pathOptions.prefix ?? '') + name
  if (declared) return prefixed(declared)
  if (old && !isGenerated(old)) return old
  const named = prefixed((isAuto && reverseDnsName(code)) || identifierFromName(code.path))
  if (isAuto) explain('Took the identifier from the file’s name, so that it is stable')
  return isAuto || signer || named.includes('.') ? named : `${named}-${uniqueSuffix(code, native)}`
}

/**
 * A daemon is named for its launchd label, such as `org.example.updater`. `codesign` takes the last
 * part for an extension, which gives all of a maker's helpers one identifier.
 */
function reverseDnsName(code: Signable): string | undefined {
  const name = code.path.slice(code.path.lastIndexOf('/') + 1)
  const isLabel =
    /^([a-z]{2}|com|org|net|edu|gov|app|dev|info|xyz)(\.[a-z\d][\w-]*)+\.[a-z][\w-]*$/i
  return code.kind === 'mach-o' && isExecutable(code) && isLabel.test(name) ? name : undefined
}

function chooseTeam({ pathOptions, signer, kept }: SettingsInput): string | undefined {
  const teamId = pathOptions.teamId ?? kept('team-identifier')?.signature.best.teamId
  if (signer?.teamId && teamId && teamId !== signer.teamId) {
    const message = `The certificate is of the team ${signer.teamId}, not ${teamId}`
    throw new MachsealError('unfit-certificate', message, {
      hint: phrase`Leave out ${flag('teamId')}, or use that team’s certificate.`,
    })
  }
  return signer?.teamId ?? teamId
}

function declaredFlags(info: PlistDictionary | undefined): number | undefined {
  const value = info?.get('CSFlags')
  if (value === undefined) return undefined
  return parseFlags(String(value).split(',').filter(Boolean))
}

function chooseFlags({
  code,
  pathOptions,
  signer,
  info,
  isAuto,
  kept,
  explain,
}: SettingsInput): number {
  const old = kept('flags')?.signature.best.flags
  const oldRuntime = (kept('runtime')?.signature.best.flags ?? 0) & codeFlags.runtime
  const given = pathOptions.flags ?? declaredFlags(info) ?? old ?? oldRuntime
  const hardens =
    isAuto && signer && pathOptions.flags === undefined && isExecutable(code) && isForMac(code)
  if (hardens) explain('Enabled the hardened runtime, which the notary demands of executables')
  const flags = (given & ~codeFlags.adhoc) | (hardens ? codeFlags.runtime : 0)
  if (
    flags & codeFlags['library-validation'] &&
    code.machO?.slices.some(({ arch }) => arch === 'i386')
  ) {
    throw new MachsealError('unsupported', 'An i386 slice cannot have library validation', {
      hint: 'Remove the flag or the slice.',
      appleError: 'errSecCSBadLVArch',
    })
  }
  return signer ? flags : flags | codeFlags.adhoc
}

function chooseEntitlements(
  input: SettingsInput,
  { identifier, teamId, flags }: Pick<SignatureSettings, 'identifier' | 'teamId' | 'flags'>,
): Entitlements | undefined {
  const { code, pathOptions, profile, isAuto, kept, explain } = input
  if (!isExecutable(code) && !pathOptions.forceLibraryEntitlements) return undefined
  const given = pathOptions.entitlements
  const start = given ?? kept('entitlements')?.entitlements
  if (!given && start?.values.size) explain('Kept the entitlements of the old signature')
  if (!isAuto) return start
  const before = start?.values ?? new Map()
  const bundleId = input.bundleId || identifier
  const own = given
    ? expandVariables(before, { code, bundleId, teamId, appIdPrefix: profile?.prefix })
    : withoutUnshippable(adaptedToProfile(before, input), input)
  const isHardened = (flags & codeFlags.runtime) !== 0
  const runnable = isHardened ? withRuntimeNeeds(own, input, given ? 'given' : 'kept') : own
  const after = withRequiredEntitlements(runnable, input)
  // Entitlements that do not change keep their bytes.
  if (isDeepStrictEqual(before, after)) return start
  return after.size > 0 ? entitlementsOf(after) : undefined
}

function chooseRequirements(
  { pathOptions, signer, kept }: SettingsInput,
  identifier: string,
): RequirementSet {
  const given =
    pathOptions.requirements &&
    parseRequirementSet(pathOptions.requirements, identifier, readSettingsFile)
  const set = new Map(given ?? kept('requirements')?.requirements)
  if (signer && !set.has('designated')) {
    const isApple = signer.kind !== 'self-signed'
    set.set(
      'designated',
      encodeRequirement(defaultDesignatedRequirement(identifier, signer.chain, isApple)),
    )
  }
  return set
}

function partOf(kind: ConstraintKind): Preservable {
  return kind === 'libraryConstraint' ? 'library-constraints' : 'launch-constraints'
}

function chooseConstraints(
  { pathOptions, kept, explain }: SettingsInput,
  teamId: string | undefined,
): Blobs {
  const constraints = new Map<number, Buffer>()
  for (const kind of constraintKinds) {
    const slot = slots[kind]
    const given = pathOptions[kind]
    if (given) constraints.set(slot, given)
    // The three launch constraints are kept or replaced together.
    const isReplaced = constraintKinds.some(
      (other) => pathOptions[other] && partOf(other) === partOf(kind),
    )
    const old = isReplaced ? undefined : kept(partOf(kind))
    const blob = old && boundBlob(old.signature, slot)
    if (!blob) continue
    if (pathOptions.preserve || old.signature.best.teamId === teamId) constraints.set(slot, blob)
    else explain('Dropped a constraint of another team, which would keep the code from starting')
  }
  return constraints
}

function chooseRuntimeVersions(
  { code, pathOptions, kept }: SettingsInput,
  flags: number,
): SignatureSettings['runtimeVersions'] {
  const versionOf = (slice: Slice | undefined): number =>
    kept('runtime')?.runtimeVersions.get(slice?.arch) ||
    pathOptions.runtimeVersion ||
    slice?.sdk ||
    0
  const isHardened = (flags & codeFlags.runtime) !== 0
  return new Map(slicesOf(code).map((slice) => [slice?.arch, isHardened ? versionOf(slice) : 0]))
}

/** What could be kept of the signature that is being replaced. */
interface PreviousSignature {
  readonly signature: Signature
  readonly entitlements?: Entitlements
  readonly requirements: RequirementSet
  /** By architecture. */
  readonly runtimeVersions: ReadonlyMap<string | undefined, number>
}

/** Nothing is ever kept of a linker's signature, or of a damaged one. */
function readPrevious(
  code: Signable,
  hostArch?: string,
): PreviousSignature | 'damaged' | undefined {
  try {
    const signature = readSignature(code, code.machO && nativeSlice(code.machO.slices, hostArch))
    if (!signature || isLinkerSigned(signature)) return undefined
    const xml = entitlementsXmlOf(signature)
    const values = xml ? undefined : entitlementValuesOf(signature)
    return {
      signature,
      entitlements: xml ? parseEntitlements(xml) : values && entitlementsOf(values),
      requirements: requirementsOf(signature),
      runtimeVersions: new Map(
        slicesOf(code).map((slice) => [
          slice?.arch,
          readSignature(code, slice)?.best.runtimeVersion ?? 0,
        ]),
      ),
    }
  } catch (error) {
    defectOf(error)
    return 'damaged'
  }
}
