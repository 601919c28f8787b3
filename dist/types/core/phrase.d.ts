export interface OptionMention {
    /** As it is declared: `apiKeyId`. */
    readonly name: string;
    /** The value that the text suggests for it. False turns a switch off. */
    readonly value?: string | false;
    /** How the command line spells it. */
    readonly text: string;
}
export declare class Phrase {
    readonly parts: readonly (string | OptionMention)[];
    constructor(parts: readonly (string | OptionMention)[]);
    toString(): string;
    toJSON(): string;
}
/** A plain string serves wherever no option is named. */
export type Text = string | Phrase;
/** A front end's name for an option. With undefined, the mention stays as it is. */
export type Spelling = (mention: OptionMention) => string | undefined;
export declare function phrase(literals: TemplateStringsArray, ...values: (Text | number)[]): Phrase;
/** Joins those of the texts that are not empty. */
export declare function joinTexts(texts: readonly (Text | undefined)[], separator: string): Phrase;
/** `apiKeyId` as a flag or an action input: `api-key-id`. */
export declare function kebabName(name: string): string;
export declare function variableName(name: string): string;
/** An option, by its declared name. With `false` for a value, it is the `--no-` form. */
export declare function flag(name: string, value?: string | false): Phrase;
/** The same, between backticks. */
export declare function quotedFlag(name: string, value?: string | false): Phrase;
/** A password has no flag, so the command line names its variable and its file's flag. */
export declare function passwordOption(name: string): Phrase;
export declare function optionsIn(text: Text | undefined): string[];
/** The options that `spelling` has a name for become plain text, and the others stay data. */
export declare function respell(text: Text, spelling: Spelling): Phrase;
export declare function spell(text: Text, spelling: Spelling): string;
