import { type Spelling, type Text } from './phrase.js';
import type { Result } from './result.js';
/**
 * How Apple's Security framework (CSCommon.h) names a defect, where our own code for it is coarser.
 * The `codesign` front end chooses its words by it. It is never part of a result.
 */
export type AppleError = 'errSecCSAmbiguousBundleFormat' | 'errSecCSBadFrameworkVersion' | 'errSecCSBadLVArch' | 'errSecCSBadMainExecutable' | 'errSecCSBadNestedCode' | 'errSecCSBadObjectFormat' | 'errSecCSCMSTooLarge' | 'errSecCSInfoPlistFailed' | 'errSecCSInvalidAssociatedFileData' | 'errSecCSRegularFile' | 'errSecCSResourceDirectoryFailed' | 'errSecCSResourceNotSupported' | 'errSecCSResourcesInvalid' | 'errSecCSResourcesNotFound' | 'errSecCSSignatureInvalid' | 'errSecCSStaticCodeNotFound' | 'errSecCSUnsealedAppRoot' | 'errSecCSUnsealedFrameworkRoot' | 'errSecCSUnsigned' | 'errSecCSWeakResourceEnvelope' | 'errSecCSWeakResourceRules' | 'errSecTimestampServiceNotAvailable';
/** Every error code, with the exit status that it gives the command. */
declare const exitStatuses: {
    readonly usage: 2;
    readonly 'bad-config': 2;
    readonly 'not-found': 2;
    readonly io: 2;
    readonly busy: 2;
    readonly 'input-changed': 2;
    readonly damaged: 2;
    readonly unsupported: 2;
    readonly 'limit-exceeded': 2;
    readonly 'unsafe-path': 2;
    readonly 'no-code': 2;
    readonly 'not-signed': 2;
    readonly 'appended-data': 2;
    readonly 'no-header-room': 2;
    readonly 'bad-bundle': 2;
    readonly 'builds-differ': 2;
    readonly 'bad-plist': 2;
    readonly 'bad-entitlements': 2;
    readonly 'bad-requirement': 2;
    readonly 'bad-profile': 2;
    readonly 'signed-archive': 2;
    readonly 'bad-receipt': 2;
    readonly 'no-identity': 2;
    readonly 'bad-credentials': 2;
    readonly 'wrong-password': 2;
    readonly 'ambiguous-identity': 2;
    readonly 'unfit-certificate': 2;
    readonly 'notary-account': 2;
    readonly 'service-failed': 3;
    readonly 'signer-failed': 3;
    readonly 'no-ticket': 3;
    readonly pending: 4;
    readonly internal: 70;
};
export type ErrorCode = keyof typeof exitStatuses;
export interface ErrorDetails {
    /** The file at fault. It may run through containers: `A.zip/A.app/Contents/Info.plist`. */
    readonly path?: Text;
    /** What to do next. */
    readonly hint?: Text;
    readonly cause?: unknown;
    readonly appleError?: AppleError;
    /** What had been done or found by then, such as the id of a pending submission. */
    readonly result?: Partial<Result>;
}
/** The job could not be done. A defect that a check finds in a file is a finding instead. */
export declare class MachsealError extends Error {
    readonly name = "MachsealError";
    readonly code: ErrorCode;
    readonly path?: string;
    readonly hint?: string;
    readonly appleError?: AppleError;
    readonly result?: Partial<Result>;
    /** For machseal's own use: the same texts with their options as data, to build another error on. */
    readonly wording: {
        readonly message: Text;
        readonly path?: Text;
        readonly hint?: Text;
    };
    constructor(code: ErrorCode, message: Text, details?: ErrorDetails);
}
export declare function exitStatusOf(code: ErrorCode): number;
/** For parsers, which know what is wrong but not in which file. `inFile` adds the path. */
export declare function damaged(message: Text, appleError?: AppleError): MachsealError;
/** The same error, with these details in the place of its own. */
export declare function amended(error: MachsealError, details: ErrorDetails, message?: Text): MachsealError;
/** The same error, with each option that `spelling` has a name for called by that name. */
export declare function respellError(error: MachsealError, spelling: Spelling): MachsealError;
/** Fills in the details that an error of ours still lacks. Any other error is returned as it is. */
export declare function withDetails(error: unknown, details: ErrorDetails): unknown;
/** Runs `work`, and names `path` in any error of ours that names no file yet. */
export declare function inFile<T>(path: Text, work: () => T): T;
/** The error, if it describes a defect in the file being read. Any other is thrown again. */
export declare function defectOf(error: unknown): MachsealError;
export {};
