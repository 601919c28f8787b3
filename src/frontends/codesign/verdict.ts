// Which of our findings Apple's codesign would stop at. It reports only the first.

import type { AppleError } from '../../core/apple-error.js'
import type { Finding } from '../../core/finding.js'
import { isSignable } from '../../kinds/code.js'
import { nativePart } from '../../kinds/designated.js'
import type { Examination } from '../../verify/examine.js'

export interface Strictness {
  /** On unless `--no-strict` is given. The other two need it, and `--strict`. */
  readonly layout: boolean
  readonly symlinks: boolean
  readonly sideband: boolean
}

export interface Refusal {
  readonly finding: Finding
  /** The nested code that it is in. */
  readonly subcomponent?: string
  /** Every resource of that bundle that is not as sealed. */
  readonly resources: readonly Finding[]
}

const ofLayout: readonly (AppleError | undefined)[] = [
  'errSecCSBadMainExecutable',
  'errSecCSUnsealedAppRoot',
  'errSecCSUnsealedFrameworkRoot',
  'errSecCSResourceNotSupported',
]
const ofResources: readonly Finding['code'][] = [
  'file-added',
  'file-modified',
  'file-missing',
  'bad-symlink',
]

/** In the order of Apple's checks. It never looks at a ticket. */
function stageOf(found: Finding): 'signature' | 'resources' | 'layout' | undefined {
  const { code, severity, appleError } = found
  if (severity !== 'error' || code === 'invalid-ticket') return undefined
  if (ofLayout.includes(appleError)) return 'layout'
  if (appleError === 'errSecCSUnsigned') return 'signature'
  const isSideband = appleError === 'errSecCSInvalidAssociatedFileData'
  return isSideband || isOtherCode(found) || ofResources.includes(code) ? 'resources' : 'signature'
}

function isChecked(found: Finding, { layout, symlinks, sideband }: Strictness): boolean {
  if (found.code === 'bad-symlink') return layout && symlinks
  if (found.appleError === 'errSecCSInvalidAssociatedFileData') return layout && sideband
  return layout || stageOf(found) !== 'layout'
}

/** A parent counts nested code that fails its requirement among its own changed resources. */
function isOtherCode({ appleError }: Finding): boolean {
  return appleError === 'errSecCSBadNestedCode'
}

export function refusalOf(
  { code, parts, findings, children }: Examination,
  strictness: Strictness,
  hostArch?: string,
): Refusal | undefined {
  const at = (stage: ReturnType<typeof stageOf>, among = findings): Finding[] =>
    among.filter((found) => stageOf(found) === stage && isChecked(found, strictness))
  const native = isSignable(code) ? nativePart(code, parts, hostArch).slice?.arch : undefined
  const broken = at('signature')
  const first = broken.find(({ arch }) => arch === native) ?? broken[0]
  if (first) return { finding: first, resources: [] }

  const resources = at('resources').filter((found) => !isOtherCode(found))
  for (const child of children.filter(({ sealedAsData }) => !sealedAsData)) {
    const isVersion = code.kind === 'bundle' && code.otherVersions.includes(child.code)
    if (isVersion && !strictness.layout) continue
    const changed = at('resources', child.findings).filter(isOtherCode)
    const inner = refusalOf(child, strictness, hostArch)
    const ofVersion = isVersion ? (inner?.finding ?? changed[0]) : undefined
    if (ofVersion) {
      const appleError = 'errSecCSBadFrameworkVersion'
      return { finding: { ...ofVersion, arch: undefined, appleError }, resources: [] }
    }
    if (inner) return { subcomponent: child.code.label, ...inner }
    resources.push(...changed)
  }
  const [finding] = [...resources, ...at('layout')]
  return finding && { finding, resources }
}
