import { MachsealError } from '../core/error.js'
import type { Text } from '../core/phrase.js'

export type VerbName =
  | 'release'
  | 'sign'
  | 'unsign'
  | 'universal'
  | 'verify'
  | 'check'
  | 'notarize'
  | 'staple'
  | 'package'
  | 'extract'
  | 'inspect'
  | 'diff'
  | 'notaryStatus'
  | 'notaryLog'
  | 'notaryList'
  | 'remoteRelay'
  | 'remoteSign'
  | 'remoteServe'
  | `identity${'Show' | 'List' | 'Generate' | 'Request' | 'Import'}`

/** Where one value was given. */
export interface Origin {
  /** As the user wrote it: `--page-size`, `MACHSEAL_PAGE_SIZE`, `rules[0].pageSize`. */
  readonly label: string
  /** A variable or an action input: one string, which holds a list one item a line. */
  readonly flat?: boolean
  /** The config file, to which paths are relative. */
  readonly file?: string
  /** Makes paths absolute. The library sets it, since its caller may change directory mid-run. */
  readonly cwd?: string
}

/**
 * What becomes of a file that an option names.
 * - `secret`: it may hold a private key or a password.
 * - `read`: it is only read, and none of it is passed on.
 * - `shipped`: its content ends up in a signature or a package.
 * - `record`: it is read or added to, from one run to the next.
 * - `result`: it is written.
 */
export type FileRole = 'secret' | 'read' | 'shipped' | 'record' | 'result'

/** A file by the path that a stage would open, or a key that is given as text. */
export interface FileUse {
  readonly role: FileRole
  readonly path?: string
  readonly content?: string
}

/** A kind of value: the library takes it as `Given`, and the stages get it as `Value`. */
export interface ValueType<Given, Value> {
  /** Stands for the value in the help. A switch has none. */
  readonly placeholder?: string
  readonly repeatable?: boolean
  /** White space is part of the value, and it may be empty. */
  readonly verbatim?: boolean
  parse(given: unknown, origin: Origin): Value
  /** The parts of a value, valid or not, that must stay out of all output. */
  secrets?(given: unknown, origin: Origin): string[]
  /** The files that a value names, valid or not. It never throws. */
  files?(given: unknown, origin: Origin): FileUse[]
  /** Never set: it only carries the type. */
  readonly given?: Given
}

/** All that the flag, the variable, the action input, the config key and the docs are made from. */
export interface Option<Given = unknown, Value = unknown> {
  readonly help: Text
  readonly type: ValueType<Given, Value>
  readonly verbs: readonly VerbName[] | 'all'
  readonly short?: string
  /** What the stage does when the option is not given. Only the help reads it. */
  readonly byDefault?: Text | number
  /** `no-flag` keeps a password out of process lists. `structured` is for config and library only. */
  readonly reach?: 'no-flag' | 'structured'
  /** A switch that is on by default, so the help shows its `--no-` form. */
  readonly negated?: boolean
  /** Often filled from a secret that may be missing, so an empty flag is unset and not an error. */
  readonly mayBeEmpty?: boolean
  /** It holds work back. safeguards.ts says what each verb that lacks it does about it. */
  readonly safeguard?: boolean
  /** What a value names that only a trusted source may, if anything: "a program to run". */
  privilege?(value: Value): string | undefined
  /** A variable of other tools, read when nothing else gives the option. */
  readonly fallbackVariable?: string
}

export function option<Given, Value>(declaration: Option<Given, Value>): Option<Given, Value> {
  return declaration
}

export type ValuesOf<Declarations> = {
  readonly [Name in keyof Declarations]?: Declarations[Name] extends Option<unknown, infer Value>
    ? Value
    : never
}

export type GivenOf<Declarations> = {
  readonly [Name in keyof Declarations]?: Declarations[Name] extends Option<infer Given>
    ? Given | undefined
    : never
}

/** `problem` never quotes the value, which may be a secret given in the wrong place. */
export function invalid(origin: Origin, problem: string, hint: Text): MachsealError {
  const code = origin.file === undefined ? 'usage' : 'bad-config'
  return new MachsealError(code, `${origin.label} ${problem}`, { path: origin.file, hint })
}
