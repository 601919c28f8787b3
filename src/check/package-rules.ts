// What the notary rejects in the layers of an installer package, and what Installer cannot install.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { readWhole } from '../core/source.js'
import { type Entry, entryAt, fileAt, joinPath, nameOf, type Tree, walk } from '../core/tree.js'
import { decodeBomAs } from '../formats/bom/bom.js'
import type { Element } from '../formats/xml.js'
import { allCode, type SignedContainer } from '../kinds/code.js'
import type { CheckedCode, RuleInput } from './rule.js'

function componentsOf(tree: Tree): string[] {
  return ['', ...tree.list('').keys()].filter((folder) =>
    fileAt(tree, joinPath(folder, 'PackageInfo')),
  )
}

export async function packageFindings(
  { code, parts }: CheckedCode,
  input: RuleInput,
): Promise<Finding[]> {
  if (code.kind !== 'package' || !code.container) return []
  const { parseXml } = await import('../formats/xml.js')
  const { tree } = code.container
  const components = componentsOf(tree)
  const documents = ['Distribution', ...components.map((folder) => joinPath(folder, 'PackageInfo'))]
  const hash = parts[0]?.xar?.checksum.hash ?? 'sha1'
  const otherChecksum = finding('bad-package', code.label, `Its checksum is ${hash}, not sha1`, {
    severity: 'warning',
    hint: 'Sign it with `machseal sign`, which writes the checksum that Apple’s tools do.',
  })
  return [
    ...(hash === 'sha1' ? [] : [otherChecksum]),
    ...documents.flatMap((path) => readMember(code, path, (bytes) => parseXml(bytes, 'It') && [])),
    ...(isToBeRebuilt(code, input) ? [] : components).flatMap((folder) =>
      readMember(code, joinPath(folder, 'Bom'), (bytes) =>
        payloadFindings(code, tree, joinPath(folder, 'Payload'), bytes),
      ),
    ),
  ]
}

/** Signing the code inside writes the Payload and its Bom afresh. */
function isToBeRebuilt({ children }: SignedContainer, { subjects }: RuleInput): boolean {
  const inside = new Set(allCode(children))
  return subjects.some(({ code, plan }) => plan && inside.has(code))
}

function readMember(
  { container, label }: SignedContainer,
  path: string,
  read: (bytes: Buffer) => Finding[],
): Finding[] {
  const file = container && fileAt(container.tree, path)
  try {
    return file ? read(readWhole(file.content, 'plistBytes')) : []
  } catch (error) {
    return [finding('bad-package', `${label}/${path}`, defectOf(error).message)]
  }
}

function payloadFindings(
  { container, label }: SignedContainer,
  tree: Tree,
  payload: string,
  bomBytes: Buffer,
): Finding[] {
  const modes = decodeBomAs(bomBytes, ({ mode }) => mode)
  const place = `${label}/${payload}`
  const bare = container?.bareNames?.get(payload)
  if (bare !== undefined && modes.has(`./${bare}`)) {
    return [finding('bad-package', place, `It has “${bare}” where its Bom has “./${bare}”`)]
  }
  if (entryAt(tree, payload)?.kind !== 'directory') return []
  // A `._` name stands for attributes, and a record with no mode for a folder that is not installed.
  const isReal = (name: string): boolean => !nameOf(name).startsWith('._')
  let unlisted: string | undefined
  for (const [path] of walk(tree, payload)) {
    const name = `.${path.slice(payload.length)}`
    if (!modes.delete(name) && isReal(name)) unlisted ??= name
  }
  // Only the names that the payload lacks are left.
  const [absent] =
    [...modes].find(([name, mode]) => name !== '.' && mode !== 0 && isReal(name)) ?? []
  return [
    ...(unlisted ? [`It holds ${unlisted}, which its Bom does not list`] : []),
    ...(absent ? [`It lacks ${absent}, which its Bom lists`] : []),
  ].map((message) => finding('bad-package', place, message, { severity: 'warning' }))
}

/** What a package would put where no Mac can write, or where launchd would refuse it. */
export async function installFindings({ code }: CheckedCode): Promise<Finding[]> {
  if (code.kind !== 'package' || !code.container) return []
  const { parseXml } = await import('../formats/xml.js')
  const { firstOnSystemVolume, installedPath } = await import('../kinds/pkg/places.js')
  const { componentFolderOf } = await import('../formats/installer.js')
  const { tree } = code.container
  const documentAt = (path: string): Element | undefined => {
    const file = fileAt(tree, path)
    try {
      return file && parseXml(readWhole(file.content, 'xmlBytes'), 'It')
    } catch (error) {
      // `packageFindings` reports a document that cannot be read.
      defectOf(error)
      return undefined
    }
  }
  const distribution = documentAt('Distribution')
  if (distribution && installsOnlyInHome(distribution)) return []
  return componentsOf(tree).flatMap((folder) => {
    const info = documentAt(joinPath(folder, 'PackageInfo'))
    if (!info) return []
    const payload = joinPath(folder, 'Payload')
    const location = info.getAttribute('install-location') ?? '/'
    // A list of all the paths would take much memory.
    function* installed(): Generator<[string, Entry]> {
      for (const [path, entry] of walk(tree, payload)) {
        yield [installedPath(location, path.slice(payload.length)), entry]
      }
    }
    const place = `${code.label}/${payload}`
    const isInDoubt =
      code.isBundled ||
      (distribution && mayGoElsewhere(distribution, (url) => componentFolderOf(url) === folder))
    const findings: Finding[] = []
    const unwritable = firstOnSystemVolume(installed())
    if (unwritable !== undefined) {
      const message = `It installs ${unwritable} on the system volume, which is read-only`
      findings.push(
        finding('system-volume', place, message, { severity: isInDoubt ? 'warning' : 'error' }),
      )
    }
    // A script may set the mode before it loads the job.
    const mayBeMended = isInDoubt || info.getElementsByTagName('postinstall').length > 0
    for (const [path, entry] of installed()) {
      const fault = launchdFault(path, entry)
      if (fault === undefined) continue
      const message = `launchd will not load ${path}, because ${fault}`
      findings.push(
        finding('bad-launchd-mode', place, message, {
          severity: mayBeMended ? 'warning' : 'error',
        }),
      )
    }
    return findings
  })
}

function launchdFault(path: string, { kind, mode, owner }: Entry): string | undefined {
  if (kind !== 'file' || !/^\/Library\/Launch(Daemons|Agents)\/[^/]+\.plist$/i.test(path))
    return undefined
  if (mode & 0o022) return `its mode is ${mode.toString(8)}`
  return owner?.uid ? 'it does not belong to root' : undefined
}

/** Every location then counts from the user's home folder. */
function installsOnlyInHome(distribution: Element): boolean {
  const [domains] = distribution.getElementsByTagName('domains')
  const isOn = (name: string): boolean => /^(true|yes)$/i.test(domains?.getAttribute(name) ?? '')
  return isOn('enable_currentUserHome') && !isOn('enable_localSystem') && !isOn('enable_anywhere')
}

/** True if the Distribution can move this component, or leave it out, as for an older macOS. */
function mayGoElsewhere(distribution: Element, isItsUrl: (url: string) => boolean): boolean {
  const references = [...distribution.getElementsByTagName('pkg-ref')]
  const ids = references
    .filter(({ textContent }) => isItsUrl(textContent ?? ''))
    .map((reference) => reference.getAttribute('id'))
  const isConditional = (element: Element | null): boolean =>
    ['active', 'selected', 'start_selected', 'customLocation'].some(
      (name) => !/^(true|yes|)$/i.test(element?.getAttribute(name) ?? ''),
    )
  return references
    .filter((reference) => ids.includes(reference.getAttribute('id')))
    .some((reference) => isConditional(reference) || isConditional(reference.parentElement))
}
