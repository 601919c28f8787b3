// What the Mac App Store refuses in the package around an app.

import { type Finding, finding } from '../core/finding.js'
import { readWhole } from '../core/source.js'
import { fileAt, joinPath, type Tree } from '../core/tree.js'
import { parseVersion } from '../formats/macho/platform.js'
import { stringAt } from '../formats/plist/value.js'
import { childElement, childElements, type Element, parseXml } from '../formats/xml.js'
import { bundleIdOf } from '../kinds/bundle/profile.js'
import type { Bundle } from '../kinds/code.js'
import { allClaims, type CheckedCode } from './rule.js'

function documentAt(tree: Tree, path: string): Element | undefined {
  const file = fileAt(tree, path)
  return file && parseXml(readWhole(file.content, 'xmlBytes'), path)
}

export function storePackageFindings(subject: CheckedCode): Finding[] {
  const { code, holders } = subject
  if (holders.length > 0) return []
  const refuse = (message: string): Finding => finding('store-package', code.label, message)
  if (code.kind === 'disk-image') return [refuse('The store takes no disk image')]
  if (code.kind !== 'package' || !code.container) return []
  const { tree } = code.container
  const apps = code.children.filter((child) => child.kind === 'bundle')
  const distribution = documentAt(tree, 'Distribution')
  const components = ['', ...tree.list('').keys()].flatMap((folder) => {
    const info = documentAt(tree, joinPath(folder, 'PackageInfo'))
    return info ? [{ folder, info }] : []
  })
  const listed = components.flatMap(({ info }) =>
    childElements(info, 'bundle').map((bundle) => bundle.getAttribute('id')),
  )
  const hasScripts = components.some(
    ({ folder, info }) => tree.list(folder).has('Scripts') || childElement(info, 'scripts'),
  )
  const problems = [
    ...(distribution
      ? productProblems(distribution, apps)
      : ['It is a component, not a product archive (ITMS-90270)']),
    ...apps
      .filter(({ layout }) => !listed.includes(bundleIdOf(layout.info)))
      .map(({ layout }) => `Its PackageInfo does not list ${bundleIdOf(layout.info)} (ITMS-90229)`),
    ...(hasScripts ? ['It has install scripts'] : []),
  ]
  const isForeign = components.some(({ info }) => !info.hasAttribute('generator-version'))
  const foreign = 'The store may refuse a package that productbuild did not make (ITMS-90270)'
  return [
    ...signerFindings(subject),
    ...problems.map(refuse),
    ...(isForeign ? [finding('store-package', code.label, foreign, { severity: 'warning' })] : []),
  ]
}

function signerFindings(subject: CheckedCode): Finding[] {
  return allClaims(subject)
    .filter(({ signer }) => signer?.kind !== 'app-store-installer')
    .map(({ signer }) => `It is signed by “${signer?.name}”, not for the store (ITMS-90237)`)
    .map((message) => finding('store-signature', subject.code.label, message))
}

/** Where Distribution and the app's Info.plist disagree. */
function productProblems(distribution: Element, apps: readonly Bundle[]): string[] {
  const product = childElement(distribution, 'product')
  const id = product?.getAttribute('id') ?? ''
  const app = apps.find(({ layout }) => bundleIdOf(layout.info) === id) ?? apps[0]
  if (!app) return []
  const { info } = app.layout
  const problems: string[] = []
  const differs = (what: string, ours: string, theirs: string, number: number): number =>
    problems.push(`Its ${what} is “${ours}”, and the app’s “${theirs}” (ITMS-${number})`)
  if (id !== bundleIdOf(info)) differs('product identifier', id, bundleIdOf(info), 90230)
  const version = product?.getAttribute('version') ?? ''
  const appVersion = stringAt(info, 'CFBundleShortVersionString') ?? ''
  if (version !== appVersion) differs('product version', version, appVersion, 90230)
  const [osVersion] = distribution.getElementsByTagName('os-version')
  const minimum = osVersion?.getAttribute('min') ?? ''
  const appMinimum = stringAt(info, 'LSMinimumSystemVersion')
  if (appMinimum !== undefined && parseVersion(minimum) !== parseVersion(appMinimum)) {
    differs('minimum macOS', minimum, appMinimum, 90264)
  }
  return problems
}
