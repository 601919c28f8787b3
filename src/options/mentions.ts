// The stages call an option by its flag. A user who gave it another way is told of it by that name.
import { byFlag, type NamedOption } from './settings.js'

export interface Mention {
  readonly option: NamedOption
  /** As in `--flags runtime` between backticks, or "false" for `--no-wait`. */
  readonly value?: string
}

/** In backticks, or ours after a colon or on a line of its own. */
const wholeCommand = /`[^`\n]*`|(?<=: |^)machseal [a-z].*/
const password = /\bMACHSEAL_\w+ or --(?<password>[a-z-]+)-file\b/
const quotedFlag = /`--(?<quoted>[a-z][a-z3-]*)(?: (?<value>[^`]+))?`/
const plainFlag = /(?<![\w/.`-])--(?<plain>[a-z][a-z3-]*)(?![\w/=-]|\.\w)/
const mentions = new RegExp(
  [quotedFlag, wholeCommand, password, plainFlag].map(({ source }) => source).join('|'),
  'gm',
)

/** `nameOf` may leave a mention as it is, and a whole command to run always stays. */
export function renameOptions(
  text: string,
  nameOf: (mention: Mention) => string | undefined,
): string {
  return text.replace(mentions, (found, ...rest) => {
    const { password, quoted, plain, value } = rest.at(-1) as Record<string, string | undefined>
    const flag = password ?? quoted ?? plain ?? ''
    const option = byFlag.get(flag.replace(/^no-/, ''))
    return (option && nameOf({ option, value: flag.startsWith('no-') ? 'false' : value })) ?? found
  })
}

export interface Told {
  readonly code: string
  readonly path?: string
  readonly message: string
  readonly hint?: string
}

/** Rewords our own text in an error or a finding, but no file's name and no other program's words. */
export function reworded(
  { code, path, message, hint }: Told,
  reword: (text: string) => string,
): Omit<Told, 'code'> {
  return {
    // The place of a key that was given as content is its option.
    path: path && /^--[a-z-]+$/.test(path) ? reword(path) : path,
    message: ['signer-failed', 'service-failed'].includes(code) ? message : reword(message),
    hint: hint && reword(hint),
  }
}
