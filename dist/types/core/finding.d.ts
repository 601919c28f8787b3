import type { AppleError } from './apple-error.js';
import { type FindingCode } from './finding-kinds.js';
/** Something wrong, or worth knowing, about the user's files. */
export interface Finding {
    readonly code: FindingCode;
    readonly severity: 'error' | 'warning';
    /** Runs through containers: `A.zip/A.app/Contents/MacOS/A`. */
    readonly path: string;
    readonly arch?: string;
    readonly message: string;
    readonly hint?: string;
    /** What the notary or macOS says of it. */
    readonly appleMessage?: string;
    /** For machseal's own use: a result never has it. */
    readonly appleError?: AppleError;
}
/** The severity and the hint default to those of the code. */
export declare function finding(code: FindingCode, path: string, message: string, details?: Partial<Pick<Finding, 'severity' | 'arch' | 'hint' | 'appleError'>>): Finding;
export declare function hasErrors(findings: readonly Finding[]): boolean;
export declare function asWarning(found: Finding): Finding;
/** Several stages may come upon the same thing. */
export declare function distinct(findings: readonly Finding[]): Finding[];
