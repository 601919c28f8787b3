// The rules of a resource seal (Apple's resources.cpp): POSIX expressions searched in a path below
// the bundle's root. The match with the highest weight decides how the file is sealed.

import { damaged } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { type Entry, joinPath, parentOf, type Tree } from '../../core/tree.js'

export interface Rule {
  readonly weight?: number
  readonly omit?: boolean
  readonly optional?: boolean
  readonly nested?: boolean
}

/** Rules by their pattern. An empty rule is written as `true`, and has weight 1. */
export type Rules = ReadonlyMap<string, Rule>

export interface SealRules {
  /** For the old `files` list, which only systems before OS X 10.9 read. */
  readonly rules: Rules
  readonly rules2: Rules
}

export const catchAllPattern = '^.*'

const codeFolders =
  '^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/'

/**
 * The rules of `codesign`, whose unescaped dots are Apple's own. `resources` is `Resources/`, or
 * empty for a flat bundle.
 */
export function defaultRules(resources: string): SealRules {
  const localized: [string, Rule][] = [
    [`^${resources}.*\\.lproj/`, { optional: true, weight: 1000 }],
    [`^${resources}Base\\.lproj/`, { weight: 1010 }],
    [`^${resources}.*\\.lproj/locversion.plist$`, { omit: true, weight: 1100 }],
  ]
  const deepOnly: [string, Rule][] = [
    [`^${resources}`, { weight: 20 }],
    ['^[^/]+$', { nested: true, weight: 10 }],
    [codeFolders, { nested: true, weight: 10 }],
  ]
  return {
    rules: new Map([
      [resources ? `^${resources}` : catchAllPattern, {}],
      ['^version.plist$', {}],
      ...localized,
    ]),
    rules2: new Map([
      [catchAllPattern, {}],
      ['.*\\.dSYM($|/)', { weight: 11 }],
      ['^(.*/)?\\.DS_Store$', { omit: true, weight: 2000 }],
      ['^Info\\.plist$', { omit: true, weight: 20 }],
      ['^PkgInfo$', { omit: true, weight: 20 }],
      ['^version\\.plist$', { weight: 20 }],
      ['^embedded\\.provisionprofile$', { weight: 20 }],
      ...localized,
      ...(resources ? deepOnly : []),
    ]),
  }
}

export type RuleMatcher = (path: string) => Rule | undefined

const literalPattern = /^\^((?:[^\\[\]{}().+*?^$|]|\\\W)+)(\$|\(\$\|\/\))$/

interface SearchedRule {
  readonly expression: RegExp
  readonly rule: Rule
}

function firstMatch(rules: readonly SearchedRule[], path: string): Rule | undefined {
  for (const { expression, rule } of rules) if (expression.test(path)) return rule
  return undefined
}

export function ruleMatcher(rules: Rules): RuleMatcher {
  // A bundle may have thousands of rules for single paths, so those are looked up, not tried.
  const files = new Map<string, Rule>()
  const folders = new Map<string, Rule>()
  const searched: SearchedRule[] = []
  for (const [pattern, rule] of rules) {
    const [, literal, ending] = literalPattern.exec(pattern) ?? []
    if (literal) (ending === '$' ? files : folders).set(literal.replace(/\\(.)/gs, '$1'), rule)
    else searched.push({ expression: compilePattern(pattern), rule })
  }
  searched.sort((left, right) => weightOf(right.rule) - weightOf(left.rule))
  return (path) => {
    let best = heavier(files.get(path), firstMatch(searched, path))
    for (let above = path; above !== '' && folders.size > 0; above = parentOf(above)) {
      best = heavier(folders.get(above), best)
    }
    return best
  }
}

function heavier(left: Rule | undefined, right: Rule | undefined): Rule | undefined {
  return left && (!right || weightOf(left) >= weightOf(right)) ? left : right
}

function weightOf({ weight = 1 }: Rule): number {
  return weight
}

function compilePattern(pattern: string): RegExp {
  // A leading `.*` does not change what matches, but makes the search take quadratic time.
  const source = pattern.replace(/^\.\*/, '')
  const bare = source.replace(/\\./gs, '')
  const count = (operators: RegExp): number => bare.match(operators)?.length ?? 0
  // Regular expressions backtrack, so a complex rule in an untrusted seal could run almost for
  // ever.
  const isSimple = !/\)[*+{]/.test(bare) && count(/[*+{]/g) <= 2 && count(/[(?]/g) <= 6
  try {
    if (isSimple) return new RegExp(source, 's')
  } catch {
    // Reported below.
  }
  throw damaged(`The seal’s rule ${JSON.stringify(pattern)} is malformed or too intricate`)
}

export const signatureFolder = '_CodeSignature'
export const sealName = 'CodeResources'
/** A stapled ticket has the seal's name, but lies beside the signature folder and not in it. */
export const ticketName = 'CodeResources'

/** Never sealed: the signature itself, the stapled ticket and the App Store's receipt. */
const unsealedNames: readonly string[] = [signatureFolder, ticketName, '_MASReceipt']

/** What one seal covers. */
export interface SealScope {
  readonly tree: Tree
  /** The folder that holds `_CodeSignature`. */
  readonly root: string
  /**
   * The main executable, relative to the root. The seal leaves it out, since the signature covers
   * it.
   */
  readonly executable?: string
  readonly match: RuleMatcher
}

export interface Resource {
  /** Relative to the root. */
  readonly path: string
  readonly entry: Entry
  readonly rule: Rule
  /** True for nested code, which is sealed by its signature instead of a hash of its bytes. */
  readonly nested: boolean
}

export function sealScope(place: Omit<SealScope, 'match'>, rules: Rules): SealScope {
  return { ...place, match: ruleMatcher(rules) }
}

/**
 * Lists everything that the rules seal. A folder is listed only if it counts as a nested bundle.
 * What `isWanted` refuses is passed over, which saves trying the rules on it.
 */
export function scanResources(
  { tree, root, executable, match }: SealScope,
  isWanted?: (path: string, entry: Entry) => boolean,
): Resource[] {
  const found: Resource[] = []
  const scan = (directory: string, depth: number): void => {
    enforceLimit('folderDepth', depth)
    for (const [name, entry] of tree.list(joinPath(root, directory))) {
      const path = joinPath(directory, name)
      if (path === executable || (depth === 0 && unsealedNames.includes(name))) continue
      if (isWanted && !isWanted(path, entry)) continue
      const rule = match(path)
      const nested = rule?.nested === true && entry.kind !== 'symlink'
      if (entry.kind === 'directory' && !(nested && name.includes('.'))) scan(path, depth + 1)
      else if (rule && !rule.omit) found.push({ path, entry, rule, nested })
    }
  }
  scan('', 0)
  return found
}

/** True if the signature covers this path, which makes it a valid target for a symlink. */
export function isCovered({ executable, match }: SealScope, path: string): boolean {
  if (path === '' || path === executable) return true
  const rule = match(path)
  return rule !== undefined && !rule.omit && !unsealedNames.includes(path.split('/', 1)[0] ?? '')
}
