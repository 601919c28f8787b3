import { MachsealError } from '../../core/error.js'
import type { Signable } from '../../kinds/code.js'
import { nativePart } from '../../kinds/designated.js'
import { signatureStoreOf } from '../../kinds/stored-signature.js'
import { withToolAdvice } from '../../options/tool-advice.js'
import { withKeyring } from '../../release/keyring.js'
import { verifyOptionsOf } from '../../release/verifying.js'

import { writeFileWhole } from '../../system/staging/staging.js'
import { formatOf } from './messages.js'
import { complain, explain, forEachOperand, listFiles, note, type Run, type Status } from './run.js'
import {
  type CodesignJob,
  editSubject,
  existingSignature,
  planSubject,
  type Signed,
  signSubject,
} from './signing.js'
import { signingOptionsOf } from './signing-options.js'
import { strictnessOf } from './verify.js'

const whereFrom =
  'Identities come from MACHSEAL_CERTIFICATE or machseal.yml. `-s -` signs ad hoc. MACHSEAL_CREDENTIALS_FROM reads another tool’s variables.'

function isDryRun({ line, settings }: Run): boolean {
  return line.has('dryrun') || settings.dryRun === true
}

function unsupported(message: string): MachsealError {
  return new MachsealError('unsupported', message, { hint: 'Leave out --detached.' })
}

export function remove(run: Run): Promise<Status> {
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

export async function sign(run: Run): Promise<Status> {
  const { line, settings, context } = run
  const identity = line.value('sign') ?? ''
  const options = signingOptionsOf(line)
  const deep = line.has('deep') || line.has('deep-verify')
  if (options.detached && (deep || line.operands.length > 1)) {
    throw unsupported('A detached signature is for one item, so it takes one path and no --deep')
  }
  const verifying = await verifyOptionsOf(settings, context)
  const job = { options, verifying, context, deep, force: line.has('force') }
  const strict = strictnessOf(line).layout
  const timestampsOnlyDeveloperId = !line.has('timestamp')
  const use = { ...verifying, isForNotary: false, timestampsOnlyDeveloperId }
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
      return complain(run, identity, shown)
    }
    return signAll(run, { ...job, keyring, strict })
  })
}

function signAll(run: Run, job: CodesignJob): Promise<Status> {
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

function mayReplace(run: Run, operand: string, code: Signable): boolean {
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

function report(run: Run, operand: string, { code, parts, warnings }: Signed): void {
  for (const { path, message, arch } of warnings) {
    explain(run, `warning: ${path}: ${message}${arch ? ` (${arch})` : ''}`)
  }
  const { signature } = nativePart(code, parts, run.settings.hostArch)
  if (!signature) throw new Error('What was signed has no signature')
  note(run, 1, `${operand}: signed ${formatOf(code)} [${signature.best.identifier}]`)
  listFiles(run, code, signature.blobs)
}
