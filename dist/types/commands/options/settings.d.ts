import { generalOptions } from './general.js';
import { identityOptions } from './identity.js';
import { notaryOptions } from './notary.js';
import type { GivenOf, Option, ValuesOf, VerbName } from './option.js';
import { releaseOptions } from './release.js';
import { serviceOptions } from './services.js';
import { signingOptions } from './signing.js';
import { verifyOptions } from './verify.js';
export type { Rule } from './signing.js';
type Declarations = typeof releaseOptions & typeof identityOptions & typeof signingOptions & typeof verifyOptions & typeof notaryOptions & typeof serviceOptions & typeof generalOptions;
export type OptionName = keyof Declarations;
/** Validated, and undefined where not given: the stage that uses a setting has its default. */
export type Settings = ValuesOf<Omit<Declarations, 'certificatePasswordFile'>>;
/** The options as the library takes them. It prints nothing, so it has no use for three. */
export type GivenOptions = GivenOf<Omit<Declarations, 'json' | 'quiet' | 'verbose'>>;
export type NamedOption = Option & {
    readonly name: OptionName;
    readonly group: string;
};
/** In the order of the help. */
export declare const allOptions: readonly NamedOption[];
export declare function isFor({ verbs }: Option, verb: VerbName): boolean;
