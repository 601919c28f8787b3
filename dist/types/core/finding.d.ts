import type { AppleError } from './error.js';
import { type FindingCode } from './finding-kinds.js';
import { type Spelling, type Text } from './phrase.js';
/** Something wrong, or worth knowing, about the user's files. */
export interface Finding {
    readonly code: FindingCode;
    readonly severity: 'error' | 'warning';
    /** It may run through containers: `A.zip/A.app/Contents/MacOS/A`. */
    readonly path: string;
    readonly arch?: string;
    readonly message: string;
    readonly hint?: string;
    /** What the notary or macOS says of it. */
    readonly appleMessage?: string;
    /** For machseal's own use: a result never has it. */
    readonly appleError?: AppleError;
    /** For machseal's own use: the same texts with their options as data, if they name any. */
    readonly wording?: {
        readonly message: Text;
        readonly hint: Text;
    };
}
/** The severity and the hint default to those of the code. */
export declare function finding(code: FindingCode, path: string, message: Text, details?: Partial<Pick<Finding, 'severity' | 'arch' | 'appleError'>> & {
    hint?: Text;
}): Finding;
/** The finding as a result shows it: without our own fields, and with its options spelt out. */
export declare function publicFinding(found: Finding, spelling?: Spelling): Finding;
export declare function hasErrors(findings: readonly Finding[]): boolean;
export declare function asWarning(found: Finding): Finding;
/** Removes duplicates, since several stages may find the same defect. */
export declare function distinct(findings: readonly Finding[]): Finding[];
/** A finding that the user has decided to live with. */
export interface Allowance {
    readonly code: FindingCode;
    /** Absent for every path. */
    readonly glob?: string;
}
