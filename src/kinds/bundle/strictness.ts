// What strict verification refuses in a bundle, whatever its signature says. Signing refuses it too.

import { posix } from 'node:path'
import { type Finding, finding } from '../../core/finding.js'
import {
  type Entry,
  entryAt,
  foldersBelow,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
} from '../../core/tree.js'
import {
  isCovered,
  type Resource,
  type Rules,
  type SealScope,
  sealScope,
} from '../../formats/seal/rules.js'
import { isStagingName } from '../../system/staging/folder.js'
import { type Bundle, placeAt } from '../code.js'
import { lostLinksHint } from './layout.js'

const allowedBesideContents = ['.DS_Store', '.LSOverride', 'Icon\r', '.SoftwareDepot.tracking']
const detritus = ['com.apple.ResourceFork', 'com.apple.FinderInfo']

export function bundleScope(
  { tree, layout }: Pick<Bundle, 'tree' | 'layout'>,
  rules: Rules,
): SealScope {
  const { root, executable } = layout
  return sealScope({ tree, root, executable: pathBelow(root, executable) }, rules)
}

function isInertFile(entry: Entry): boolean {
  return entry.kind === 'file' && (entry.mode & 0o111) === 0
}

/** Whatever lies in the bundle but outside its root, where no seal reaches. */
export function unsealedFindings(bundle: Bundle): Finding[] {
  const { tree, path, layout } = bundle
  const strays = (folder: string, isAllowed: (name: string, entry: Entry) => boolean): string[] =>
    [...tree.list(folder)]
      .filter(([name, entry]) => !isAllowed(name, entry))
      .map(([name]) => placeAt(bundle, `${folder}/${name}`).label)
  if (layout.style === 'flat') return []
  if (layout.style === 'contents') {
    return strays(path, (name, entry) =>
      name === 'Contents'
        ? entry.kind === 'directory'
        : allowedBesideContents.includes(name) && isInertFile(entry),
    ).map((label) =>
      finding('bad-layout', label, 'Nothing may lie beside the Contents folder of a bundle', {
        hint: 'Move it into Contents/Resources, or remove it.',
        appleError: 'errSecCSUnsealedAppRoot',
      }),
    )
  }
  const isLinkToNamesake = (name: string, entry: Entry): boolean =>
    entry.kind === 'symlink' &&
    ['Current', nameOf(layout.root)].some(
      (version) => entry.target.replace(/^\.\//, '') === `Versions/${version}/${name}`,
    )
  const atTop = strays(path, (name, entry) =>
    ['.DS_Store', 'module.map'].includes(name) && isInertFile(entry)
      ? true
      : name === 'Versions' || isLinkToNamesake(name, entry),
  )
  const inVersions = strays(`${path}/Versions`, (name, entry) => {
    if (name === 'Current' && entry.kind === 'symlink') return /^(\.\/)?[^/]+$/.test(entry.target)
    return entry.kind === 'directory' || (name === '.DS_Store' && isInertFile(entry))
  })
  const message = 'A framework may hold only its versions, and symlinks into the current one'
  const hint = `Move it into the current version, or remove it. If it should be a symlink: ${lostLinksHint}`
  return [...atTop, ...inVersions].map((label) =>
    finding('bad-layout', label, message, { hint, appleError: 'errSecCSUnsealedFrameworkRoot' }),
  )
}

/** macOS finds an executable in any letter case, but a seal leaves it out only by its exact name. */
export function miscasedFindings({ label, layout }: Bundle): Finding[] {
  if (layout.miscasedName === undefined) return []
  const message = `The executable is named “${nameOf(layout.executable)}”, but macOS looks for “${layout.miscasedName}”`
  const hint =
    'Make CFBundleExecutable match the file’s name, letter for letter. `machseal sign` does that, unless it is told to use no preset.'
  return [finding('bad-layout', label, message, { hint })]
}

/** `scopes` are those of the bundle and then of each bundle around it. */
export function resourceFindings(
  bundle: Bundle,
  resources: readonly Resource[],
  scopes: readonly SealScope[],
): Finding[] {
  return resources.flatMap(({ path: below, entry }) => {
    if (entry.kind === 'file' || entry.kind === 'directory') return []
    const { path, label } = placeAt(bundle, joinPath(bundle.layout.root, below))
    if (entry.kind === 'special') {
      const details = { hint: 'Remove it.', appleError: 'errSecCSResourceNotSupported' } as const
      return [finding('bad-layout', label, 'A device, pipe or socket cannot be sealed', details)]
    }
    const problem = symlinkProblem(path, entry.target, scopes)
    return problem
      ? [finding('bad-symlink', label, `The symlink to ${entry.target} ${problem}`)]
      : []
  })
}

function symlinkProblem(
  path: string,
  target: string,
  scopes: readonly SealScope[],
): string | undefined {
  if (target.startsWith('/')) {
    const isSystem = /^\/(System|Library)\/./.test(posix.normalize(target))
    return isSystem ? undefined : 'is absolute, and not into /System or /Library'
  }
  for (const scope of scopes) {
    const resolved = resolvePath(scope.tree, path)
    const below = resolved === undefined ? undefined : pathBelow(scope.root, resolved)
    if (below !== undefined) return isCovered(scope, below) ? undefined : 'ends at an unsealed file'
  }
  return 'dangles or leaves the bundle'
}

/** Only an archive can hold these attributes. Signing drops them. */
export function detritusFindings(bundle: Bundle, resources: readonly Resource[]): Finding[] {
  const { tree, path, layout } = bundle
  const sealed = resources.filter(({ entry }) => entry.attributes && entry.kind === 'file')
  return [path, layout.executable, ...sealed.map((file) => joinPath(layout.root, file.path))]
    .filter((place) => detritus.some((name) => entryAt(tree, place)?.attributes?.has(name)))
    .map((place) =>
      finding(
        'bad-layout',
        placeAt(bundle, place).label,
        'It has a resource fork or Finder information',
        {
          hint: 'Sign the archive again, which removes them.',
          appleError: 'errSecCSInvalidAssociatedFileData',
        },
      ),
    )
}

// A seal holds names byte for byte, so a name that a Mac would change breaks it later.

export function nameFindings(bundle: Bundle): Finding[] {
  return [...foldersBelow(bundle.tree, bundle.path)].flatMap(([folder, listing]) =>
    folderFindings(listing.keys(), (name) => placeAt(bundle, joinPath(folder, name)).label),
  )
}

function folderFindings(names: Iterable<string>, labelOf: (name: string) => string): Finding[] {
  const findings: Finding[] = []
  const refuse = (name: string, message: string, hint: string): number =>
    findings.push(finding('bad-layout', labelOf(name), message, { hint }))
  const seen = new Map<string, string>()
  for (const name of names) {
    const isAscii = /^[ -~]*$/.test(name)
    const decomposed = isAscii ? name : name.normalize('NFD')
    const folded = decomposed.toLowerCase()
    const twin = seen.get(folded)
    seen.set(folded, name)
    if (twin !== undefined) {
      refuse(name, `A Mac cannot tell its name from “${twin}”`, 'Rename or remove one of the two.')
    } else if (name.startsWith('._')) {
      const message = 'A Mac folds ._ files into attributes, which breaks the seal'
      findings.push(finding('attribute-file', labelOf(name), message))
    } else if (isStagingName(name)) {
      refuse(name, 'A run that was killed left this behind', 'Remove it.')
    } else if (!isAscii && !name.isWellFormed()) {
      refuse(name, 'The name is not UTF-8, so a Mac cannot hold it', 'Rename it.')
    } else if (decomposed !== name) {
      findings.push(finding('unstable-name', labelOf(name), 'A Mac may decompose its accents'))
    }
  }
  return findings
}
