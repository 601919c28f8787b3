/** PackageInfo describes one component: what it is, where it goes, and which scripts it runs. */
import { childrenOf, encodeXml, newXml, parseXml, type Tag, tag } from '../xar/xml.js'

export interface PayloadTotals {
  readonly numberOfFiles: number
  readonly installKBytes: number
}

export interface BundleVersion {
  /** Its name in the payload. */
  readonly path: string
  readonly id: string
  readonly CFBundleShortVersionString?: string
  readonly CFBundleVersion?: string
}

export interface Component {
  readonly identifier: string
  readonly version: string
  readonly installLocation: string
  readonly totals: PayloadTotals
  readonly bundle?: BundleVersion
  /** `preinstall`, `postinstall` or both. */
  readonly scripts: readonly string[]
}

export function encodePackageInfo(component: Component): Buffer {
  const { bundle, scripts } = component
  const attributes = {
    'format-version': 2,
    identifier: component.identifier,
    version: component.version,
    'install-location': component.installLocation,
    auth: 'root',
    // Folders that are there already, such as /usr/local, keep their modes and owners.
    'overwrite-permissions': 'false',
    relocatable: 'false',
    'postinstall-action': 'none',
    'preserve-xattr': 'true',
  }
  const listing = (name: string): Tag => tag(name, {}, [bundle && tag('bundle', { id: bundle.id })])
  const scriptTags = scripts.map((name) => tag(name, { file: `./${name}` }))
  return encodeXml(
    newXml(
      tag('pkg-info', attributes, [
        tag('payload', { ...component.totals }),
        bundle && tag('bundle', { ...bundle, path: `./${bundle.path}` }),
        listing('bundle-version'),
        listing('upgrade-bundle'),
        tag('update-bundle'),
        tag('atomic-update-bundle'),
        listing('strict-identifier'),
        // A bundle listed here would be installed over any copy of it, wherever that lies.
        tag('relocate'),
        scripts.length > 0 ? tag('scripts', {}, scriptTags) : undefined,
      ]),
    ),
  )
}

export function correctPackageInfo(bytes: Uint8Array, totals: PayloadTotals): Buffer {
  const root = parseXml(bytes, 'PackageInfo')
  for (const payload of childrenOf(root, 'payload')) {
    for (const [name, value] of Object.entries(totals)) payload.setAttribute(name, String(value))
  }
  return encodeXml(root)
}
