import { MachsealError } from '../../core/error.js'
import { decodeRequirement } from '../../formats/requirement/binary.js'
import { parseRequirementSet } from '../../formats/requirement/compile.js'
import type { Expression } from '../../formats/requirement/expression.js'
import { nativePart } from '../../kinds/designated.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import { readSettingsFile } from '../../system/files.js'
import { type Examination, examine } from '../../verify/examine.js'
import type { VerifyOptions } from '../../verify/options.js'
import { meetsRequirement, ownRequirementFindings } from '../../verify/requirement.js'
import { refusalLines, resourceLines } from './messages.js'
import { type CodesignLine, wordsAmong } from './options.js'
import {
  explain,
  forEachOperand,
  note,
  type Run,
  readRequirements,
  readSubject,
  type Status,
  say,
} from './run.js'
import { refusalOf, type Strictness } from './verdict.js'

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

export async function verify(run: Run): Promise<Status> {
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
