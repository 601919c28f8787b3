// `codesign --sign` and `codesign --remove-signature`.

import { inFile, MachsealError } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { parseVersion } from '../../formats/macho/platform.js'
import { parseEntitlements } from '../../formats/plist/entitlements.js'
import { parseFlags } from '../../formats/signature/code-directory.js'
import { compileConstraint } from '../../formats/signature/signature.js'
import type { Signable } from '../../kinds/code.js'
import { nativePart } from '../../kinds/description.js'
import { signatureStoreOf } from '../../kinds/stored-signature.js'
import type { ValueType } from '../../options/option.js'
import { perPathOptions } from '../../options/signing.js'
import { withToolAdvice } from '../../options/tool-advice.js'
import { checkedText, number } from '../../options/values.js'
import { withKeyring } from '../../release/keyring.js'
import { verifyOptionsOf } from '../../release/verifying.js'
import type { PathOptions, Preservable } from '../../sign/options.js'
import { readSettingsFile } from '../../system/files.js'
import { writeFileWhole } from '../../system/staging/staging.js'
import { formatOf } from './messages.js'
import { type CodesignLine, type CodesignOptionName, wordsAmong } from './options.js'
import {
  type CodesignRun,
  explain,
  forEachOperand,
  listFiles,
  note,
  readRequirements,
  reportError,
  type Status,
} from './run.js'
import {
  type CodesignJob,
  editSubject,
  existingSignature,
  planSubject,
  type Signed,
  signSubject,
} from './signing.js'
import { strictnessOf } from './verify.js'

const whereFrom =
  'Identities come from MACHSEAL_CERTIFICATE or machseal.yml. `-s -` signs ad hoc. MACHSEAL_CREDENTIALS_FROM reads another tool’s variables.'

function isDryRun({ line, settings }: CodesignRun): boolean {
  return line.has('dryrun') || settings.dryRun === true
}

function unsupported(message: string): MachsealError {
  return new MachsealError('unsupported', message, { hint: 'Leave out --detached.' })
}

export function remove(run: CodesignRun): Promise<Status> {
  const { line, context } = run
  if (line.has('detached'))
    throw unsupported('A detached signature is removed by deleting its file')
  const how = { commits: !isDryRun(run), time: context.now() }
  return forEachOperand(run, (input) =>
    editSubject<Status>(input, how, context, async (code, edits) => {
      await signatureStoreOf(code).remove(code, edits)
      return 0
    }),
  )
}

export async function sign(run: CodesignRun): Promise<Status> {
  const { line, settings, context } = run
  const identity = line.value('sign') ?? ''
  const options = signingOptionsOf(line)
  const deep = line.has('deep') || line.has('deep-verify')
  if (options.detached && (deep || line.operands.length > 1)) {
    throw unsupported('A detached signature is for one item, so it takes one path and no --deep')
  }
  const verifyOptions = await verifyOptionsOf(settings, context)
  const job = { options, verifyOptions, context, deep, force: line.has('force') }
  const strict = strictnessOf(line).layout
  const timestampsOnlyDeveloperId = !line.has('timestamp')
  const use = { ...verifyOptions, isForNotary: false, timestampsOnlyDeveloperId }
  return withKeyring(settings, use, context, async (keyring) => {
    try {
      // A blank name, as from a variable that is not set, must not choose whatever there is.
      if (identity.trim() === '')
        throw new MachsealError('no-identity', 'The name after -s is empty')
      await keyring.forCode()
    } catch (error) {
      const isMissing = error instanceof MachsealError && error.code === 'no-identity'
      const shown = isMissing
        ? new MachsealError(error.code, error.message, { hint: whereFrom })
        : withToolAdvice(error, settings, context.env)
      return reportError(run, identity, shown)
    }
    return signAll(run, { ...job, keyring, strict })
  })
}

function signAll(run: CodesignRun, job: CodesignJob): Promise<Status> {
  const { line, settings, context } = run
  const detached = line.value('detached')
  const how = {
    commits: !isDryRun(run) && detached === undefined,
    time: settings.signingTime ?? context.now(),
  }
  return forEachOperand(run, async (input, operand) => {
    // Apple's --dryrun makes a signature and drops it. Our dry-run leaves the key alone.
    if (settings.dryRun) {
      return editSubject<Status>(input, how, context, async (code) => {
        if (!mayReplace(run, operand, code)) return 1
        await planSubject(code, job)
        return 0
      })
    }
    const signed = await editSubject(input, how, context, async (code, edits) =>
      mayReplace(run, operand, code) ? signSubject(code, edits, job) : undefined,
    )
    if (!signed) return 1
    if (detached !== undefined && signed.detached && !isDryRun(run)) {
      writeFileWhole(detached, signed.detached)
    }
    report(run, operand, signed)
    return 0
  })
}

function mayReplace(run: CodesignRun, operand: string, code: Signable): boolean {
  const existing = existingSignature(code, run.settings.hostArch)
  const tell = (text: string): void => note(run, 0, `${operand}: ${text}`)
  if (existing === 'none') return true
  const isDamaged = existing === 'damaged'
  if (run.line.has('detached')) {
    tell(isDamaged ? 'ignoring invalid embedded signature' : 'not disturbing embedded signature')
  } else if (run.line.has('force')) {
    tell(`replacing ${isDamaged ? 'invalid ' : ''}existing signature`)
  } else if (existing !== 'linker') {
    tell('is already signed')
    return false
  }
  return true
}

function report(run: CodesignRun, operand: string, { code, parts, warnings }: Signed): void {
  for (const { path, message, arch } of warnings) {
    explain(run, `warning: ${path}: ${message}${arch ? ` (${arch})` : ''}`)
  }
  const { signature } = nativePart(code, parts, run.settings.hostArch)
  if (!signature) throw new Error('What was signed has no signature')
  note(run, 1, `${operand}: signed ${formatOf(code)} [${signature.best.identifier}]`)
  listFiles(run, code, signature.blobs)
}

const keptByBareOption: readonly Preservable[] = [
  'identifier',
  'requirements',
  'entitlements',
  'flags',
]
const metadata = [
  ...keptByBareOption,
  'runtime',
  'launch-constraints',
  'library-constraints',
  'team-identifier',
  'resource-rules',
] as const

const signatureSize = number(
  'BYTES',
  `a whole number of bytes, at most ${limits.cmsBytes.most}`,
  18000,
  (size) => Number.isInteger(size) && size <= limits.cmsBytes.most,
)
const team = checkedText('TEAM', '1 to 100 letters and digits', 'ABCDE12345', (text) =>
  /^[a-z\d]{1,100}$/i.test(text),
)

function signingOptionsOf(line: CodesignLine): PathOptions {
  const read = <Value>(
    name: CodesignOptionName,
    parse: (text: string) => Value,
  ): Value | undefined => {
    const text = line.value(name)
    return text === undefined ? undefined : parse(text)
  }
  const typed = <Value>(
    name: CodesignOptionName,
    type: ValueType<unknown, Value>,
  ): Value | undefined => read(name, (text) => type.parse(text, { label: `--${name}` }))
  const file = <Value>(
    name: CodesignOptionName,
    parse: (bytes: Buffer) => Value,
  ): Value | undefined => read(name, (path) => inFile(path, () => parse(readSettingsFile(path))))
  const runtimeVersion = typed('runtime-version', perPathOptions.runtimeVersion.type)
  // To Apple, an empty identifier and a zero are the same as none.
  return {
    preset: 'none',
    preserve: preserved(line),
    identifier: line.value('identifier') || undefined,
    prefix: line.value('prefix'),
    teamId: typed('team-identifier', team),
    flags: read('options', (list) => parseFlags(list.split(',').filter(Boolean))) || undefined,
    runtimeVersion: runtimeVersion === undefined ? undefined : parseVersion(runtimeVersion),
    entitlements: file('entitlements', parseEntitlements),
    forceLibraryEntitlements: line.has('force-library-entitlements'),
    requirements: read('requirements', readRequirements),
    launchConstraintSelf: file('launch-constraint-self', compileConstraint),
    launchConstraintParent: file('launch-constraint-parent', compileConstraint),
    launchConstraintResponsible: file('launch-constraint-responsible', compileConstraint),
    libraryConstraint: file('library-constraint', compileConstraint),
    digests: typed('digest-algorithm', perPathOptions.digest.type),
    pageSize: typed('pagesize', perPathOptions.pageSize.type),
    signatureSize: typed('signature-size', signatureSize) || undefined,
    detached: line.has('detached'),
  }
}

/** Old resource rules are never kept: a seal gets the default ones, the only kind that verifies. */
function preserved(line: CodesignLine): readonly Preservable[] {
  if (!line.has('preserve-metadata')) return []
  const list = line.value('preserve-metadata')
  if (list === undefined) return keptByBareOption
  return wordsAmong(list, metadata, 'unknown metadata').filter((word) => word !== 'resource-rules')
}
