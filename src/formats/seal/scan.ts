import { enforceLimit } from '../../core/limits.js'
import { type Entry, joinPath, type Tree } from '../../core/tree.js'
import { type Matcher, type Rule, type Rules, ruleMatcher } from './rules.js'

export const signatureFolder = '_CodeSignature'
export const sealName = 'CodeResources'

/** The signature itself, the stapled ticket and the App Store's receipt. */
const unsealedNames: readonly string[] = [signatureFolder, sealName, '_MASReceipt']

/** What one seal covers. */
export interface Scope {
  readonly tree: Tree
  /** The folder that holds `_CodeSignature`. */
  readonly root: string
  /** Below the root. The signature covers it, so the seal does not. */
  readonly executable?: string
  readonly match: Matcher
}

export interface Resource {
  /** Below the root. */
  readonly path: string
  readonly entry: Entry
  readonly rule: Rule
  /** The seal holds its code signature, not its bytes. */
  readonly nested: boolean
}

export function sealScope(place: Omit<Scope, 'match'>, rules: Rules): Scope {
  return { ...place, match: ruleMatcher(rules) }
}

/** All that the rules seal. A folder is listed only if it is taken for a nested bundle. */
export function scanResources({ tree, root, executable, match }: Scope): Resource[] {
  const found: Resource[] = []
  const scan = (directory: string, depth: number): void => {
    enforceLimit('folderDepth', depth)
    for (const [name, entry] of tree.list(joinPath(root, directory))) {
      const path = joinPath(directory, name)
      if (path === executable || (depth === 0 && unsealedNames.includes(name))) continue
      const rule = match(path)
      const nested = rule?.nested === true && entry.kind !== 'symlink'
      if (entry.kind === 'directory' && !(nested && name.includes('.'))) scan(path, depth + 1)
      else if (rule && !rule.omit) found.push({ path, entry, rule, nested })
    }
  }
  scan('', 0)
  return found
}

/** Whether a symlink may end at this path below the root. */
export function isCovered({ executable, match }: Scope, path: string): boolean {
  if (path === '' || path === executable) return true
  const rule = match(path)
  return rule !== undefined && !rule.omit && !unsealedNames.includes(path.split('/', 1)[0] ?? '')
}
