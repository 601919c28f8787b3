// Someone who sets `rehearse` or `dryRun` counts on nothing real being done. So every verb says
// what it does about each of the two, even if it does not take that option.

/**
 * - `honour`: the verb takes the option.
 * - `refuse`: the run ends with a usage error.
 * - `note`: the verb does its real work, but finds the option in its settings. It then takes care
 *   not to replace the result of a real run.
 * - `ignore`: the verb can do no harm.
 */
type Response = 'honour' | 'refuse' | 'note' | 'ignore'

export type Safeguards = Readonly<Record<'rehearse' | 'dryRun', Response>>

export const onlyReads: Safeguards = { rehearse: 'ignore', dryRun: 'ignore' }
export const onlyForReal: Safeguards = { rehearse: 'refuse', dryRun: 'refuse' }
export const hasDryRun: Safeguards = { rehearse: 'refuse', dryRun: 'honour' }
export const makesNewFiles: Safeguards = { rehearse: 'ignore', dryRun: 'refuse' }
export const mayReplaceFiles: Safeguards = { rehearse: 'note', dryRun: 'refuse' }
