import { respell, type Spelling, type Text } from './phrase.js'
import type { Result } from './result.js'

/**
 * How Apple's Security framework (CSCommon.h) names a defect, where our own code for it is coarser.
 * The `codesign` front end chooses its words by it. It is never part of a result.
 */
export type AppleError =
  | 'errSecCSAmbiguousBundleFormat'
  | 'errSecCSBadFrameworkVersion'
  | 'errSecCSBadLVArch'
  | 'errSecCSBadMainExecutable'
  | 'errSecCSBadNestedCode'
  | 'errSecCSBadObjectFormat'
  | 'errSecCSCMSTooLarge'
  | 'errSecCSInfoPlistFailed'
  | 'errSecCSInvalidAssociatedFileData'
  | 'errSecCSRegularFile'
  | 'errSecCSResourceDirectoryFailed'
  | 'errSecCSResourceNotSupported'
  | 'errSecCSResourcesInvalid'
  | 'errSecCSResourcesNotFound'
  | 'errSecCSSignatureInvalid'
  | 'errSecCSStaticCodeNotFound'
  | 'errSecCSUnsealedAppRoot'
  | 'errSecCSUnsealedFrameworkRoot'
  | 'errSecCSUnsigned'
  | 'errSecCSWeakResourceEnvelope'
  | 'errSecCSWeakResourceRules'
  | 'errSecTimestampServiceNotAvailable'

/** Every error code, with the exit status that it gives the command. */
const exitStatuses = {
  usage: 2,
  'bad-config': 2,
  'not-found': 2,
  io: 2,
  busy: 2,
  'input-changed': 2,
  damaged: 2,
  unsupported: 2,
  'limit-exceeded': 2,
  'unsafe-path': 2,
  'no-code': 2,
  'not-signed': 2,
  'appended-data': 2,
  'no-header-room': 2,
  'bad-bundle': 2,
  'builds-differ': 2,
  'bad-plist': 2,
  'bad-entitlements': 2,
  'bad-requirement': 2,
  'bad-profile': 2,
  'signed-archive': 2,
  'bad-receipt': 2,
  'no-identity': 2,
  'bad-credentials': 2,
  'wrong-password': 2,
  'ambiguous-identity': 2,
  'unfit-certificate': 2,
  'notary-account': 2,
  'service-failed': 3,
  'signer-failed': 3,
  'no-ticket': 3,
  pending: 4,
  internal: 70,
} as const

export type ErrorCode = keyof typeof exitStatuses

export interface ErrorDetails {
  /** The file at fault. It may run through containers: `A.zip/A.app/Contents/Info.plist`. */
  readonly path?: Text
  /** What to do next. */
  readonly hint?: Text
  readonly cause?: unknown
  readonly appleError?: AppleError
  /** What had been done or found by then, such as the id of a pending submission. */
  readonly result?: Partial<Result>
}

/** The job could not be done. A defect that a check finds in a file is a finding instead. */
export class MachsealError extends Error {
  override readonly name = 'MachsealError'
  readonly code: ErrorCode
  readonly path?: string
  readonly hint?: string
  readonly appleError?: AppleError
  readonly result?: Partial<Result>
  /** For machseal's own use: the same texts with their options as data, to build another error on. */
  declare readonly wording: { readonly message: Text; readonly path?: Text; readonly hint?: Text }

  constructor(code: ErrorCode, message: Text, details: ErrorDetails = {}) {
    const { path, hint } = details
    super(String(message), details.cause === undefined ? undefined : { cause: details.cause })
    this.code = code
    this.path = path?.toString()
    this.hint = hint?.toString()
    Object.defineProperty(this, 'wording', { value: { message, path, hint } })
    this.appleError = details.appleError
    this.result = details.result
  }
}

export function exitStatusOf(code: ErrorCode): number {
  return exitStatuses[code]
}

/** For parsers, which know what is wrong but not in which file. `inFile` adds the path. */
export function damaged(message: Text, appleError?: AppleError): MachsealError {
  return new MachsealError('damaged', message, {
    hint: 'Build or download the file again.',
    appleError,
  })
}

/** The same error, with these details in the place of its own. */
export function amended(
  error: MachsealError,
  details: ErrorDetails,
  message: Text = error.wording.message,
): MachsealError {
  const { code, cause, appleError, result } = error
  const { path, hint } = error.wording
  return new MachsealError(code, message, { path, hint, cause, appleError, result, ...details })
}

/** The same error, with each option that `spelling` has a name for called by that name. */
export function respellError(error: MachsealError, spelling: Spelling): MachsealError {
  const { message, path, hint } = error.wording
  const details = { path: path && respell(path, spelling), hint: hint && respell(hint, spelling) }
  return amended(error, details, respell(message, spelling))
}

/** Fills in the details that an error of ours still lacks. Any other error is returned as it is. */
export function withDetails(error: unknown, details: ErrorDetails): unknown {
  if (!(error instanceof MachsealError)) return error
  return amended(error, {
    path: error.wording.path ?? details.path,
    hint: error.wording.hint ?? details.hint,
    appleError: error.appleError ?? details.appleError,
    result: details.result || error.result ? { ...details.result, ...error.result } : undefined,
  })
}

/** Runs `work`, and names `path` in any error of ours that names no file yet. */
export function inFile<T>(path: Text, work: () => T): T {
  const rethrow = (error: unknown): never => {
    throw withDetails(error, { path })
  }
  try {
    const result = work()
    return result instanceof Promise ? (result.catch(rethrow) as T) : result
  } catch (error) {
    return rethrow(error)
  }
}

/** These errors describe no defect in a file's content, so they end the run and are no finding. */
const fatalCodes: readonly ErrorCode[] = ['io', 'not-found', 'input-changed', 'limit-exceeded']

/** The error, if it describes a defect in the file being read. Any other is thrown again. */
export function defectOf(error: unknown): MachsealError {
  if (error instanceof MachsealError && !fatalCodes.includes(error.code)) return error
  throw error
}
