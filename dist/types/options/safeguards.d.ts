/**
 * - `honour`: the verb takes the option.
 * - `refuse`: the run ends with a usage error.
 * - `note`: the verb does its real work, but finds the option in its settings. It then takes care
 *   not to replace the result of a real run.
 * - `ignore`: the verb can do no harm.
 */
type Response = 'honour' | 'refuse' | 'note' | 'ignore';
export type Safeguards = Readonly<Record<'rehearse' | 'dryRun', Response>>;
export declare const onlyReads: Safeguards;
export declare const onlyForReal: Safeguards;
export declare const hasDryRun: Safeguards;
export declare const makesNewFiles: Safeguards;
export declare const mayReplaceFiles: Safeguards;
export {};
