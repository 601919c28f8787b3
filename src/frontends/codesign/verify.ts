// `codesign --verify`. Like Apple's tool, it reports only the first defect that it comes to.

import type { AppleError } from '../../core/error.js'
import { MachsealError } from '../../core/error.js'
import type { Finding } from '../../core/finding.js'
import { decodeRequirement } from '../../formats/requirement/binary.js'
import { parseRequirementSet } from '../../formats/requirement/compile.js'
import type { Expression } from '../../formats/requirement/expression.js'
import { isSignable } from '../../kinds/code.js'
import { nativePart } from '../../kinds/description.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { readSettingsFile } from '../../system/files.js'
import { type Examination, examine } from '../../verify/examine.js'
import { meetsRequirement, ownRequirementFindings } from '../../verify/requirement.js'
import type { VerifyOptions } from '../../verify/signature.js'
import { refusalLines, resourceLines } from './messages.js'
import { type CodesignLine, wordsAmong } from './options.js'
import {
  type CodesignRun,
  explain,
  forEachOperand,
  note,
  readRequirements,
  readSubject,
  type Status,
  say,
} from './run.js'

const strictWords = ['all', 'symlinks', 'sideband', 'none'] as const

export function strictnessOf(line: CodesignLine): Strictness {
  const words = line
    .values('strict')
    .flatMap((list) => wordsAmong(list || 'all', strictWords, 'invalid strict option'))
  return {
    layout: !line.has('no-strict') && !words.includes('none'),
    symlinks: words.includes('all') || words.includes('symlinks'),
    sideband: words.includes('all') || words.includes('sideband'),
  }
}

function depthOf(line: CodesignLine): VerifyOptions['depth'] {
  if (line.has('ignore-resources')) return 'executable'
  return line.has('deep') || line.has('deep-verify') ? 'nested' : 'resources'
}

function testRequirementOf(line: CodesignLine): Expression | undefined {
  const given = line.value('test-requirement')
  if (given === undefined) return undefined
  const blob = parseRequirementSet(readRequirements(given), '', readSettingsFile).get('designated')
  if (blob) return decodeRequirement(blob)
  throw new MachsealError('bad-requirement', '-R takes one requirement, not a set', { path: given })
}

function nestedLines({ children }: Examination): string[] {
  return children
    .filter(({ sealedAsData }) => !sealedAsData)
    .flatMap((child) => [
      `--prepared:${child.code.label}`,
      ...nestedLines(child),
      `--validated:${child.code.label}`,
    ])
}

export async function verify(run: CodesignRun): Promise<Status> {
  const { line, settings, context } = run
  const { hostArch } = settings
  const strictness = strictnessOf(line)
  const requirement = testRequirementOf(line)
  const options = {
    ...(await verifyOptionsOf(settings, context)),
    depth: depthOf(line),
    checkExpiration: line.has('check-expiration'),
  }
  return forEachOperand(run, async (input, operand) => {
    const code = await readSubject(run, input)
    const examination = await examine(code, options, context)
    const { parts, stapled } = examination
    const refusal = refusalOf(examination, strictness, hostArch)
    if (refusal) {
      note(run, 0, ...refusalLines(operand, refusal))
      if (line.verbosity > 0) say(process.stdout, resourceLines(refusal))
      return 1
    }
    const caveat = options.depth === 'executable' ? ' (not all contents verified)' : ''
    note(run, 2, ...nestedLines(examination))
    note(run, 1, `${operand}: valid on disk${caveat}`)

    // Apple tests the designated requirement only when it is verbose.
    const tested = line.verbosity > 0 ? [nativePart(code, parts, hostArch)] : []
    const status = ownRequirementFindings(code, tested).length > 0 ? 3 : 0
    if (status) note(run, 0, `${operand}: does not satisfy its designated Requirement`)
    else note(run, 1, `${operand}: satisfies its Designated Requirement`)
    if (!requirement) return status

    const verdict = meetsRequirement(code, parts, requirement, stapled)
    if (verdict) note(run, 1, `${operand}: explicit requirement satisfied`)
    else note(run, 0, 'test-requirement: code failed to satisfy specified code requirement(s)')
    if (verdict === undefined) explain(run, 'Only a Mac can tell whether it meets the requirement')
    return verdict ? status : 3
  })
}

interface Strictness {
  /** On unless `--no-strict` is given. The other two apply only with this one and `--strict`. */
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

function refusalOf(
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
