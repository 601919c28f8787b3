// From settings, which name files, to signing options, which hold their contents.
import { existsSync } from 'node:fs'
import { inFile } from '../core/error.js'
import { parseVersion } from '../formats/macho/platform.js'
import {
  type Entitlements,
  entitlementsOf,
  parseEntitlements,
} from '../formats/plist/entitlements.js'
import { plistFromJson } from '../formats/plist/value.js'
import { parseRequirementSet } from '../formats/requirement/compile.js'
import { parseFlags } from '../formats/signature/code-directory.js'
import {
  type ConstraintKind,
  compileConstraint,
  constraintKinds,
} from '../formats/signature/signature.js'
import { parseProfile } from '../kinds/bundle/profile.js'
import { inlineTextPatterns, type PathOptions, type SigningOptions } from '../sign/options.js'
import { readSettingsFile } from '../system/files.js'
import type { VerifyOptions } from '../verify/signature.js'

/** What can be set for all code, or by a rule for some. A file is a path, or its content as text. */
export interface CodeSettings
  extends Readonly<Partial<Record<ConstraintKind, string>>>,
    Pick<PathOptions, 'identifier' | 'pageSize' | 'preset' | 'preserve' | 'teamId'> {
  readonly entitlements?: string | Parameters<typeof plistFromJson>[0]
  readonly requirements?: string
  readonly profile?: readonly string[]
  readonly flags?: readonly string[]
  readonly runtimeVersion?: string
  readonly digest?: PathOptions['digests']
}

export interface SigningSettings
  extends CodeSettings,
    Partial<
      Pick<SigningOptions, 'exclude' | 'shallow' | 'hostArch' | 'bundleId' | 'unsignArchives'>
    > {
  readonly rules?: readonly (CodeSettings & { readonly match: string })[]
}

/** Receipts hold a digest of the result, so the names and order of its fields must stay. */
export async function readSigningOptions(
  settings: SigningSettings,
  verifyOptions: VerifyOptions,
): Promise<SigningOptions> {
  const rules = []
  for (const rule of settings.rules ?? []) {
    rules.push({ match: rule.match, options: await readPathOptions(rule, verifyOptions) })
  }
  return {
    general: await readPathOptions(settings, verifyOptions),
    rules,
    exclude: settings.exclude ?? [],
    shallow: settings.shallow ?? false,
    hostArch: settings.hostArch,
    bundleId: settings.bundleId,
    unsignArchives: settings.unsignArchives,
  }
}

/** Only the `codesign` stand-in sets these. */
type CodesignOnly = 'prefix' | 'forceLibraryEntitlements' | 'signatureSize' | 'detached'

/** No field is optional, so an option that `readPathOptions` forgets does not compile. */
type ReadOptions = {
  readonly [Name in Exclude<keyof PathOptions, CodesignOnly | ConstraintKind>]: PathOptions[Name]
}

async function readPathOptions(
  given: CodeSettings,
  { trust }: VerifyOptions,
): Promise<PathOptions> {
  const { identifier, pageSize, preset, preserve, teamId } = given
  const options: ReadOptions = {
    identifier,
    entitlements:
      given.entitlements === undefined ? undefined : readEntitlements(given.entitlements),
    requirements:
      given.requirements === undefined ? undefined : readRequirements(given.requirements),
    profiles:
      given.profile &&
      (await Promise.all(
        given.profile.map(async (path) =>
          parseProfile(path, readSettingsFile(path), await trust()),
        ),
      )),
    flags: given.flags && parseFlags(given.flags),
    runtimeVersion:
      given.runtimeVersion === undefined ? undefined : parseVersion(given.runtimeVersion),
    digests: given.digest,
    pageSize,
    preset,
    preserve,
    teamId,
  }
  const constraints = constraintKinds.map((kind) => [kind, readConstraint(given[kind])] as const)
  // Rules are laid over one another, so what one leaves out must be absent, not undefined.
  return Object.fromEntries(
    [...Object.entries(options), ...constraints].filter(([, value]) => value !== undefined),
  )
}

/** Parses the file that `value` names, or else `value` itself if it looks like the content. */
function parsePathOrText<T>(value: string, looksLikeText: RegExp, parse: (bytes: Buffer) => T): T {
  if (looksLikeText.test(value) && !existsSync(value)) return parse(Buffer.from(value))
  return inFile(value, () => parse(readSettingsFile(value)))
}

function readEntitlements(given: NonNullable<CodeSettings['entitlements']>): Entitlements {
  if (typeof given !== 'string') return entitlementsOf(plistFromJson(given))
  return parsePathOrText(given, inlineTextPatterns.entitlements, parseEntitlements)
}

function readConstraint(given: string | undefined): Buffer | undefined {
  return given === undefined
    ? undefined
    : parsePathOrText(given, inlineTextPatterns.constraint, compileConstraint)
}

function readRequirements(given: string): Uint8Array {
  // `codesign` marks text with a leading "=".
  return parsePathOrText(given.replace(/^=/, ''), inlineTextPatterns.requirements, (bytes) => {
    parseRequirementSet(bytes, 'identifier', readSettingsFile)
    return bytes
  })
}
