import { MachsealError } from '../core/error.js';
import type { Text } from '../core/phrase.js';
/** Where one value was given. */
export interface ValueSource {
    /** As the user wrote it: `--page-size`, `MACHSEAL_PAGE_SIZE`, `rules[0].pageSize`. */
    readonly label: string;
    /** True for a variable or an action input. That is one string, so a list has one item a line. */
    readonly flat?: boolean;
    /** The config file, to which paths are relative. */
    readonly file?: string;
    /** Makes paths absolute. The library sets it, since its caller may change directory mid-run. */
    readonly cwd?: string;
}
/**
 * What becomes of a file that an option names.
 * - `secret`: it may hold a private key or a password.
 * - `read`: it is only read, and none of it is passed on.
 * - `shipped`: its content ends up in a signature or a package.
 * - `record`: it is read or added to, from one run to the next.
 * - `result`: it is written.
 */
export type FileRole = 'secret' | 'read' | 'shipped' | 'record' | 'result';
/** A file by the path that a stage would open, or a key that is given as text. */
export interface FileUse {
    readonly role: FileRole;
    readonly path?: string;
    readonly content?: string;
}
export interface NumberRange {
    readonly type: 'integer' | 'number';
    readonly minimum?: number;
    readonly exclusiveMinimum?: number;
    readonly maximum?: number;
}
/** A kind of value: the library takes it as `Input`, and the stages get it as `Value`. */
export interface ValueType<Input, Value> {
    /** Stands for the value in the help. A switch has none. */
    readonly placeholder?: string;
    readonly repeatable?: boolean;
    /** The words that it takes, if it takes no others. The config file's schema lists them. */
    readonly choices?: readonly string[];
    /** The numbers that it takes, in the words of JSON Schema. */
    readonly range?: NumberRange;
    /** White space is part of the value, and it may be empty. */
    readonly verbatim?: boolean;
    parse(given: unknown, origin: ValueSource): Value;
    /** The parts of a value, valid or not, that must stay out of all output. */
    secrets?(given: unknown, origin: ValueSource): string[];
    /** The files that a value names, valid or not. It never throws. */
    files?(given: unknown, origin: ValueSource): FileUse[];
    /** This is never set. It is here so that TypeScript can infer `Input`. */
    readonly given?: Input;
}
/** All that the flag, the variable, the action input, the config key and the docs are made from. */
export interface Option<Input = unknown, Value = unknown> {
    readonly help: Text;
    readonly type: ValueType<Input, Value>;
    readonly short?: string;
    /** For the help: a value of core/defaults.ts, or in words how the stage works the default out. */
    readonly byDefault?: Text | number;
    /**
     * Limits where it can be given. `no-flag` keeps a password out of process lists. `structured` is
     * nested data, which only the config file and the library can hold.
     */
    readonly reach?: 'no-flag' | 'structured';
    /** A switch that is on by default, so the help shows its `--no-` form. */
    readonly negated?: boolean;
    /** Often filled from a secret that may be missing, so an empty flag is unset and not an error. */
    readonly mayBeEmpty?: boolean;
    /** It prevents real work, so even a verb that lacks it must respond to it: see safeguards.ts. */
    readonly safeguard?: boolean;
    /** It names a file whose text is the value of this other option, a password. */
    readonly holds?: string;
    /** It names a certificate or key to sign with, and so conflicts with `adHoc`. */
    readonly namesSigner?: boolean;
    /** The switches that make it pointless. While one is on, its value is not even checked. */
    readonly ignoredWith?: readonly ('rehearse' | 'adHoc')[];
    /** Describes a value that an untrusted config file may not give, such as "a program to run". */
    privilege?(value: Value): string | undefined;
    /** A variable of other tools, read when nothing else gives the option. */
    readonly fallbackVariable?: string;
}
export declare function option<Input, Value>(declaration: Option<Input, Value>): Option<Input, Value>;
/** Sets `ignoredWith` on every option of a table. */
export declare function ignoredWith<Table extends Readonly<Record<string, Option>>>(switches: Option['ignoredWith'], table: Table): Table;
export declare function namesOf<Table extends object>(table: Table): (keyof Table)[];
export type ValuesOf<Declarations> = {
    readonly [Name in keyof Declarations]?: Declarations[Name] extends Option<unknown, infer Value> ? Value : never;
};
export type InputsOf<Declarations> = {
    readonly [Name in keyof Declarations]?: Declarations[Name] extends Option<infer Input> ? Input | undefined : never;
};
/** `problem` never quotes the value, which may be a secret given in the wrong place. */
export declare function invalid(origin: ValueSource, problem: string, hint: Text): MachsealError;
/** A mistyped name in quotes, unless it could be a piece of a key that landed in the wrong place. */
export declare function quotedIfSafe(typed: string): string;
export declare function didYouMean(typed: string, known: readonly string[]): string | undefined;
