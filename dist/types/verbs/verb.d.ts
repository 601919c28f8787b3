import { type Text } from '../core/phrase.js';
import type { Result } from '../core/result.js';
import type { OptionName, VerbOptions } from '../options/settings.js';
import type { View } from './render/result.js';
/** One command: what it takes, how to load its work, and how its result is shown. */
export interface Verb<Name extends OptionName = OptionName, R extends Result = Result> extends VerbOptions<Name> {
    /** The words on the command line. */
    readonly command: string;
    readonly operand?: 'PATHS' | 'PATH' | 'A B' | 'ID' | 'JOIN-STRING';
    readonly summary: string;
    /** Each follows `machseal COMMAND`. */
    readonly examples: readonly string[];
    /** This verb's own help for an option whose declaration has to cover several verbs. */
    readonly help?: Readonly<Partial<Record<OptionName, Text>>>;
    /** It changes files, or sends them somewhere. */
    readonly writes?: boolean;
    /** It serves other runs until it is stopped, so the library has no function for it. */
    readonly serves?: boolean;
    /** The lines for standard output. It is not called for a run that ended in an error. */
    render(result: NoInfer<R>, view: View): string[];
    /** The result in a few words, where "OK" or "Failed" would not fit. */
    verdict?(result: NoInfer<R>): string;
}
/** Infers the names of the options and the type of the result, which the library publishes. */
export declare function verb<Name extends OptionName, R extends Result>(declaration: Verb<Name, R>): Verb<Name, R>;
/** For `--output` of the verbs that rewrite their inputs. */
export declare const rewrittenOutputHelp: import("../core/phrase.js").Phrase;
/** The options of the verbs that sign: who signs, and how. */
export declare const optionsForSigning: readonly ("adHoc" | "bundleId" | "certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "digest" | "dryRun" | "entitlements" | "exclude" | "flags" | "identifier" | "identity" | "installerCertificate" | "installerCertificatePassword" | "installerCertificatePasswordFile" | "installerKey" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "launchConstraintParent" | "launchConstraintResponsible" | "launchConstraintSelf" | "libraryConstraint" | "pageSize" | "preserve" | "preset" | "profile" | "remotePublicKey" | "remoteSecret" | "remoteSecretFile" | "remoteTimeout" | "requirements" | "rules" | "runtimeVersion" | "shallow" | "signingTime" | "teamId" | "unsignArchives")[];
export declare const exampleApiKey = "--api-key AuthKey.p8 --api-key-id KEY_ID --api-issuer ISSUER";
export declare const exampleSubmission = "2efe2717-52ef-43a5-96dc-0797e4ca1041";
