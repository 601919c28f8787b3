import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'

/** Tries a password, and resolves to undefined if it is wrong. */
type Attempt<T> = (password: string) => Promise<T | undefined>

/** Finds the password for `attempt`. `what` names the locked thing in a prompt. */
export type Unlock = <T>(what: string, attempt: Attempt<T>) => Promise<T>

/** As given, then without what pasting adds, then with accents as another system types them. */
function spellingsOf(password: string): string[] {
  const trimmed = [password, password.replace(/\r?\n$/, ''), password.trim()]
  return trimmed.flatMap((text) => [text, text.normalize('NFC'), text.normalize('NFD')])
}

/** Asks only if no password was given and the file has one. An answer serves later files too. */
export function unlocker(
  given: string | undefined,
  option: string,
  context: Pick<Context, 'prompt' | 'secret'>,
): Unlock {
  let known = given ?? ''
  async function tryKnown<T>(attempt: Attempt<T>): Promise<T | undefined> {
    for (const password of new Set([...spellingsOf(known), ''])) {
      if (password.trim() !== '') context.secret(password)
      const result = await attempt(password)
      if (result !== undefined) return result
    }
    return undefined
  }
  return async (what, attempt) => {
    let result = await tryKnown(attempt)
    if (result === undefined && !given && context.prompt) {
      known = await context.prompt(`Password for ${what}`, 'hidden')
      result = await tryKnown(attempt)
    }
    if (result !== undefined) return result
    const variable = `MACHSEAL_${option.toUpperCase().replaceAll('-', '_')}`
    const places = `${variable} or --${option}-file`
    throw known === ''
      ? new MachsealError('bad-credentials', 'It is encrypted, and no password was given', {
          hint: `Set ${places}. If a secret gives it, check that the secret is set for this run.`,
        })
      : new MachsealError('wrong-password', 'Wrong password', {
          hint: `Set ${places} to the one that was chosen when the file was exported.`,
        })
  }
}
