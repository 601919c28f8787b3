import { MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { isRecord } from '../core/record.js'
import type { Json } from '../core/result.js'
import { parseFlags } from '../formats/signature/code-directory.js'
import { inlineTextPatterns } from '../sign/options.js'
import {
  didYouMean,
  type InputsOf,
  invalid,
  type Option,
  option,
  quotedIfSafe,
  type ValueSource,
  type ValuesOf,
  type ValueType,
} from './option.js'
import { path, pathOrContent } from './paths.js'
import { anyOf, checkedText, listOf, number, oneOf, someOf, text, time, toggle } from './values.js'

type Entitlements = string | { readonly [key: string]: Json }

const entitlementsText = pathOrContent('FILE', 'shipped', (value) =>
  inlineTextPatterns.entitlements.test(value),
)

function isPlistData(value: unknown, depth: number): value is Json {
  if (!Array.isArray(value) && !isRecord(value)) {
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)
  }
  return depth < 32 && Object.values(value).every((item) => isPlistData(item, depth + 1))
}

const entitlements: ValueType<Entitlements, Entitlements> = {
  placeholder: 'FILE',
  parse(given: unknown, origin: ValueSource): Entitlements {
    if (typeof given === 'string') return entitlementsText.parse(given, origin)
    if (isRecord(given) && isPlistData(given, 0)) return given
    const hint = 'Give each key a value: true, false, text, a number, a list or a mapping.'
    throw invalid(origin, 'must be a path, a property list or a mapping of entitlements', hint)
  },
  files: entitlementsText.files,
}

const signatureFlag: ValueType<string, string> = {
  parse(given: unknown, origin: ValueSource): string {
    const word = String(given).toLowerCase()
    try {
      parseFlags([word])
      return word
    } catch (error) {
      if (!(error instanceof MachsealError)) throw error
      throw invalid(origin, `has an unknown flag ${quotedIfSafe(word)}`, error.hint ?? '')
    }
  },
}

function isVersion(value: string): boolean {
  const fits = (part: string, index: number): boolean => Number(part) < (index ? 256 : 65_536)
  return /^\d+(\.\d+){0,2}$/.test(value) && value.split('.').every(fits)
}

function constraint(of: string): Option<string, string> {
  return option({
    help: `The outermost code’s constraint on ${of}: a property list, as a path or as its text.`,
    type: pathOrContent('FILE', 'shipped', (value) => inlineTextPatterns.constraint.test(value)),
  })
}

/** The options that a rule can give to nested code. */
export const perPathOptions = {
  identifier: option({
    help: 'The signing identifier of the outermost code, such as the app. Nested code has its own.',
    type: text('ID'),
    byDefault: 'the bundle’s identifier, or a stable one from the old signature or the file name',
  }),
  entitlements: option({
    help: 'The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out.',
    type: entitlements,
  }),
  flags: option({
    help: 'Signature flags: runtime, kill, hard, restrict, library-validation, enforcement, expires, host.',
    type: anyOf(signatureFlag),
    byDefault: 'runtime for macOS executables that are signed with a certificate',
  }),
  runtimeVersion: option({
    help: 'The version of the hardened runtime.',
    type: checkedText('VERSION', 'a version of up to three numbers', '14.2', isVersion),
    byDefault: 'the version of the SDK',
  }),
  requirements: option({
    help: 'The requirements to embed in the outermost code: their text, or a file of text or compiled requirements.',
    type: pathOrContent(
      'TEXT|FILE',
      'shipped',
      (value) => inlineTextPatterns.requirements.test(value),
      (value) => value.replace(/^=/, ''),
    ),
    byDefault: 'the designated requirement that codesign writes',
  }),
  launchConstraintSelf: constraint('its own launch'),
  launchConstraintParent: constraint('the process that launches it'),
  launchConstraintResponsible: constraint('the process that is responsible for it'),
  libraryConstraint: constraint('the libraries that it loads'),
  digest: option({
    help: 'The hashes to make CodeDirectories with: sha1, sha256, sha384.',
    type: someOf(oneOf(['sha1', 'sha256', 'sha384'])),
    byDefault: 'sha256, with sha1 where the minimum OS needs it',
  }),
  pageSize: option({
    help: 'The number of bytes that each code hash covers, or 0 for one hash over all.',
    type: number(
      'BYTES',
      '0, or a power of two from 512 to 1073741824',
      4096,
      (size) => size === 0 || (size >= 512 && size <= 2 ** 30 && Number.isInteger(Math.log2(size))),
    ),
    byDefault: '16384 for arm64, otherwise 4096',
  }),
  profile: option({
    help: 'A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension.',
    type: listOf(path('FILE', 'shipped')),
  }),
  preset: option({
    help: 'With auto, executables are hardened, and engines such as Electron, Node, .NET and the JVM get the entitlements that they need to start. Lost symlinks and execute permissions are restored.',
    type: oneOf(['auto', 'none']),
    byDefault: 'auto',
  }),
  preserve: option({
    help: 'What to keep of an old signature: identifier, entitlements, requirements, flags, runtime, launch-constraints, library-constraints.',
    type: anyOf(
      oneOf([
        'identifier',
        'entitlements',
        'requirements',
        'flags',
        'runtime',
        'launch-constraints',
        'library-constraints',
      ]),
    ),
    byDefault: phrase`the old signature’s settings, less those that would stop a release; ${flag('dryRun')} shows them`,
  }),
  teamId: option({
    help: 'To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have.',
    type: text('TEAM'),
  }),
}

/** Signing options for the nested code whose path below the top item fits the glob `match`. */
export type SigningRule = { readonly match: string } & ValuesOf<typeof perPathOptions>

type GivenRule = { readonly match: string } & InputsOf<typeof perPathOptions>

const ruleFields = new Map<string, Pick<Option, 'type'>>([
  ['match', { type: text('GLOB') }],
  ...Object.entries(perPathOptions),
])

function parseRule(given: unknown, origin: ValueSource): SigningRule {
  const example = 'A rule is a mapping such as { match: Contents/MacOS/helper, flags: runtime }.'
  if (!isRecord(given)) throw invalid(origin, 'is not a rule', example)
  const rule: Record<string, unknown> = {}
  for (const [name, value] of Object.entries(given)) {
    const field = ruleFields.get(name)
    if (field === undefined) {
      const names = [...ruleFields.keys()]
      const hint = didYouMean(name, names) ?? `A rule takes: ${names.join(', ')}.`
      throw invalid(origin, `has an unknown key ${quotedIfSafe(name)}`, hint)
    }
    if (value === undefined || value === null) continue
    const place = { ...origin, label: `${origin.label}.${name}` }
    if (value === '') throw invalid(place, 'is empty', 'Give it a value, or leave it out.')
    rule[name] = field.type.parse(value, place)
  }
  if (typeof rule.match !== 'string') throw invalid(origin, 'has no "match"', example)
  return { ...rule, match: rule.match }
}

const rules: ValueType<readonly GivenRule[], readonly SigningRule[]> = {
  placeholder: 'RULES',
  parse(given: unknown, origin: ValueSource): readonly SigningRule[] {
    if (!Array.isArray(given)) throw invalid(origin, 'must be a list', 'Start each rule with "- ".')
    return given.map((rule, at) => parseRule(rule, { ...origin, label: `${origin.label}[${at}]` }))
  },
  files: (given, origin) =>
    [given]
      .flat()
      .filter(isRecord)
      .flatMap((rule) => Object.entries(rule))
      .flatMap(([name, value]) => ruleFields.get(name)?.type.files?.(value, origin) ?? []),
}

export const signingOptions = {
  ...perPathOptions,
  rules: option({
    help: 'Signing options for nested code: a list, each with a glob in "match" and the options for the paths that fit it. Later rules win.',
    type: rules,
    reach: 'structured',
  }),
  bundleId: option({
    help: 'The CFBundleIdentifier of an app that is made, or a new one for the top bundle. Its extensions and helpers follow it.',
    type: checkedText('ID', 'a bundle identifier', 'com.example.app', (id) =>
      /^[A-Za-z\d-]+(\.[A-Za-z\d-]+)*$/.test(id),
    ),
  }),
  signingTime: option({
    help: 'The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970.',
    type: time,
    fallbackVariable: 'SOURCE_DATE_EPOCH',
    byDefault: 'SOURCE_DATE_EPOCH, or now',
  }),
  dryRun: option({
    help: 'Print the plan, and change nothing.',
    type: toggle,
    safeguard: true,
  }),
}

/** Which code is changed, for signing and for removing signatures alike. */
export const scopeOptions = {
  shallow: option({
    help: 'Change only the outermost code, such as the app itself. To sign it, the code nested in it must be signed already.',
    type: toggle,
  }),
  exclude: option({
    help: 'A glob, relative to the bundle, folder or archive. Code that matches is left as it is, but its bundle still seals it.',
    type: listOf(text('GLOB')),
  }),
  unsignArchives: option({
    help: 'Remove the signature that a jar or wheel has of its own, where signing the code in it would break that.',
    type: toggle,
  }),
}
