// What the operations share: opening each operand, and printing.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../core/context.js'
import { inFile, MachsealError, withDetails } from '../../core/error.js'
import { readWhole } from '../../core/source.js'
import { fileAt, pathBelow } from '../../core/tree.js'
import { familyOf } from '../../formats/macho/platform.js'
import { parseRequirementSet } from '../../formats/requirement/compile.js'
import { sealName } from '../../formats/seal/rules.js'
import { type Blobs, slots } from '../../formats/signature/blob.js'
import { componentsFromBlobs, decodeDetached } from '../../formats/signature/detached.js'
import { signatureFilePath } from '../../kinds/bundle/kind.js'
import { badBundle } from '../../kinds/bundle/layout.js'
import { type Code, executablePath, placeAt, type Signable } from '../../kinds/code.js'
import { signatureStoreOf } from '../../kinds/stored-signature.js'
import type { Settings } from '../../options/settings.js'
import {
  type Input,
  inputAt,
  isSearchedFolder,
  type OpenInput,
  openInput,
} from '../../release/inputs.js'
import { fileSource, readSettingsFile, withIo } from '../../system/files.js'
import { safeLine } from '../../verbs/render/safe-text.js'
import { print } from '../common/streams.js'
import { errorText } from './messages.js'
import type { CodesignLine } from './options.js'

export interface CodesignRun {
  readonly line: CodesignLine
  readonly settings: Settings
  readonly context: Context
}

/** 3 is for code that is intact, but fails a requirement. */
export type Status = 0 | 1 | 3

/** Prints lines with control characters escaped, except for the tabs that indent them. */
export function say(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  print(
    stream,
    lines.map((line) => line.replace(/[^\t].*/s, safeLine)),
  )
}

/** Prints to standard error, at this verbosity and above. */
export function note({ line }: Pick<CodesignRun, 'line'>, level: number, ...lines: string[]): void {
  if (line.verbosity >= level) say(process.stderr, lines)
}

/**
 * Prints a message of our own, marked with our name. It may quote a service, so secrets are taken
 * out.
 */
export function explain({ context }: CodesignRun, message: string): void {
  context.report({ type: 'notice', message: `machseal: ${message}` })
}

/**
 * Prints Apple's message if there is one, and then ours, which says more. An error that is not ours
 * is thrown again.
 */
export function reportError(
  run: CodesignRun,
  subject: string | undefined,
  error: unknown,
  input?: Input,
): Status {
  if (!(error instanceof MachsealError) || run.context.signal.aborted) throw error
  const text = errorText(error)
  const isNested = input && error.path && pathBelow(input.label, error.path)
  if (text)
    note(
      run,
      0,
      `${subject ?? 'codesign'}: ${text}`,
      ...(isNested ? [`In subcomponent: ${error.path}`] : []),
    )
  const place = text ? undefined : isNested ? error.path : subject
  const message = place === undefined ? error.message : `${place}: ${error.message}`
  explain(run, error.hint ? `${message}\n${error.hint}` : message)
  return 1
}

/** The first failure gives the status. Except in verifying, it ends the run without `--continue`. */
export async function forEachOperand(
  run: CodesignRun,
  work: (input: Input, operand: string) => Promise<Status>,
): Promise<Status> {
  const { line, context } = run
  let status: Status = 0
  for (const operand of line.operands) {
    let input: Input | undefined
    let own: Status
    try {
      input = codesignInput(operand, line.value('bundle-version'), context)
      own = await work(input, operand)
    } catch (error) {
      own = reportError(run, operand, error, input)
    }
    status ||= own
    if (own !== 0 && line.operation !== 'verify' && !line.has('continue')) break
  }
  return status
}

/** The code that verifying and displaying look at. */
export async function readSubject({ line, context }: CodesignRun, input: Input): Promise<Signable> {
  const whole = subjectOf(await openInput(input, context, 'no-containers'))
  const arch = line.value('architecture')
  const code = arch === undefined ? whole : withOneSlice(whole, arch)
  const path = line.value('detached')
  if (path === undefined) return code
  const bytes = readWhole(fileSource(path), 'signatureBytes')
  try {
    return { ...code, detached: decodeDetached(bytes) }
  } catch (error) {
    throw withDetails(error, { appleError: 'errSecCSSignatureInvalid' })
  }
}

/** `=TEXT`, `-` for standard input, or a file of text or of compiled requirements. */
export function readRequirements(given: string): Buffer {
  return inFile(given, () => {
    const fromFile = (): Buffer =>
      given === '-' ? withIo('read', given, () => readFileSync(0)) : readSettingsFile(given)
    const bytes = given.startsWith('=') ? Buffer.from(given.slice(1)) : fromFile()
    parseRequirementSet(bytes, 'identifier', readSettingsFile)
    return bytes
  })
}

/** Writes to a file, or for `-` to standard output. */
export function writeOut(
  destination: string,
  content: Uint8Array | readonly string[],
  mode: 'append' | 'replace',
): void {
  const isBytes = content instanceof Uint8Array
  if (destination === '-') {
    if (isBytes) process.stdout.write(content)
    else say(process.stdout, content)
    return
  }
  const data = isBytes ? content : content.map((line) => `${line}\n`).join('')
  const write = mode === 'append' ? appendFileSync : writeFileSync
  withIo('write', destination, () => write(destination, data))
}

/** `--file-list`: the files that hold the signature. */
export function listFiles({ line }: CodesignRun, code: Signable, blobs: Blobs): void {
  const destination = line.value('file-list')
  if (destination === undefined) return
  const paths = [executablePath(code)]
  if (code.kind === 'bundle') {
    // Apple leaves the requirements out.
    const stored = new Map([...blobs].filter(([slot]) => slot !== slots.requirements))
    const names = code.machO ? [] : componentsFromBlobs(stored).keys()
    paths.push(...[...names, sealName].map((name) => signatureFilePath(code, name)))
  }
  const labels = paths.map((path) => placeAt(code, path).label)
  writeOut(destination, labels, 'append')
}

/** Its label is its real path, which is how `codesign` names whatever lies in it. */
function codesignInput(
  operand: string,
  bundleVersion: string | undefined,
  context: Context,
): Input {
  const named = inputAt(operand, context)
  if (isSearchedFolder(named)) {
    throw badBundle(
      'The folder has no Info.plist',
      'To sign what a folder holds, use `machseal sign`.',
    )
  }
  const input = bundleVersion === undefined ? named : versionOf(named, bundleVersion, context)
  return { ...input, label: input.path }
}

function versionOf(input: Input, version: string, context: Context): Input {
  const has = (...names: string[]): boolean => existsSync(join(input.path, ...names))
  if (!has('./') || has('Contents')) return input
  if (has('Versions', version)) return inputAt(join(input.path, 'Versions', version), context)
  throw new MachsealError('not-found', `The bundle has no version ${version}`, {
    appleError: 'errSecCSStaticCodeNotFound',
  })
}

export function subjectOf({ codes: [code] }: Pick<OpenInput, 'codes'>): Signable {
  if (!code) throw new Error('An open input holds code')
  return asSignable(code)
}

/** An archive or an installer package is a plain file to `codesign`. */
export function asSignable(code: Code): Signable {
  if (code.kind === 'unreadable') throw code.error
  if (code.kind !== 'archive' && signatureStoreOf(code).form === 'code-directory') return code
  const { tree, path, label } = code
  const file = fileAt(tree, path)
  if (!file) throw new Error('An archive is a file')
  return { kind: 'file', tree, path, label, file }
}

/** The code as if its executable were thin. `arch` is a name, or a CPU type and maybe a subtype. */
function withOneSlice(code: Signable, arch: string): Signable {
  if (!code.machO) return code
  const { slices } = code.machO
  const slice =
    slices.find((one) => [one.arch, `${one.cpuType},${one.cpuSubtype}`].includes(arch)) ??
    slices.find((one) => [familyOf(one), `${one.cpuType}`].includes(arch))
  if (slice) return { ...code, machO: { source: slice.source, slices: [slice] } }
  throw new MachsealError('not-found', `It has no slice for ${arch}`, {
    hint: `It has ${slices.map((one) => one.arch).join(' and ')}.`,
    appleError: 'errSecCSBadObjectFormat',
  })
}
