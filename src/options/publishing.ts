// The options of update feeds, checksums and the comparison with the last release.

import { existsSync } from 'node:fs'
import { feedNames, formats } from '../core/defaults.js'
import { flag, phrase } from '../core/phrase.js'
import { unquoted } from '../core/text.js'
import { ignoredWith, option, type ValueSource, type ValueType } from './option.js'
import { path, pathOrContent } from './paths.js'
import { checkedText, oneOf, password, someOf } from './values.js'

/** A password in it would be published, and a query would come before the name of the file. */
function isFolderUrl(given: string): boolean {
  // A shell's `${version}` would leave its dollar in the URL, and a file's name would come twice.
  const isFile = [...formats, 'tgz', 'xml', 'yml', 'json'].some((extension) =>
    given.toLowerCase().endsWith(`.${extension}`),
  )
  if (isFile || given.includes('${')) return false
  const text = given.replaceAll('{version}', '1')
  if (!/^https?:\/\/[^?#{}\\\p{Cc}]+$/iu.test(text) || !URL.canParse(text)) return false
  const { username, password } = new URL(text)
  return username === '' && password === ''
}

/** A Sparkle key is too short to be told from a path by its length, but it has no extension. */
function isKeyText(value: string): boolean {
  return !/\.\w{1,8}$/.test(unquoted(value))
}

const keyOrPath = pathOrContent('FILE', 'secret', isKeyText, unquoted)

const updateKey: ValueType<string, string> = {
  ...keyOrPath,
  secrets(given: unknown, origin: ValueSource): string[] {
    if (typeof given !== 'string' || given.includes('\0') || !isKeyText(given)) return []
    return existsSync(keyOrPath.parse(given, origin)) ? [] : [given, unquoted(given)]
  },
}

export const feedOptions = {
  feed: option({
    help: `Update feeds to write beside the distributables: ${feedNames.join(', ')}. One that is there already is added to.`,
    type: someOf(oneOf(feedNames)),
  }),
  downloadUrl: option({
    help: 'The folder that the distributables will be served from. {version} stands for their version.',
    type: checkedText(
      'URL',
      'the http or https URL of a folder, with no file name, password or query, and no placeholder but {version}',
      'https://github.com/OWNER/REPO/releases/download/v{version}',
      isFolderUrl,
    ),
  }),
  releaseNotes: option({
    help: 'What is new, for the feeds: HTML or Markdown by its extension, and otherwise plain text.',
    type: path('FILE', 'shipped'),
  }),
  channel: option({
    help: 'The update channel, such as beta.',
    type: checkedText('NAME', 'letters, digits, dots, dashes and underscores', 'beta', (name) =>
      /^[a-z\d][\w.-]{0,63}$/i.test(name),
    ),
    byDefault: 'the one that every user gets',
  }),
  checksums: option({
    help: 'A file to write the SHA-256 of each distributable to, as `sha256sum -c` reads it.',
    type: path('FILE', 'result'),
  }),
}

/** A rehearsal signs its feeds with throwaway keys. */
export const updateKeyOptions = ignoredWith(['rehearse'], {
  sparkleKey: option({
    help: 'The private EdDSA key for Sparkle, as its generate_keys -x exports it: a path or the content.',
    type: updateKey,
    mayBeEmpty: true,
  }),
  tauriKey: option({
    help: 'The private key for Tauri’s updater, as tauri signer generate writes it: a path or the content.',
    type: updateKey,
    mayBeEmpty: true,
  }),
  tauriKeyPassword: option({
    help: phrase`The password of ${flag('tauriKey')}.`,
    type: password,
    reach: 'no-flag',
  }),
  tauriKeyPasswordFile: option({
    help: 'A file that holds the password of the Tauri key. One final line break is dropped.',
    type: path('FILE', 'secret'),
    holds: 'tauriKeyPassword',
  }),
})

export const previousOptions = {
  previous: option({
    help: 'The last release: an app, or an archive, disk image or package with it. It is an error if its users could not update to this one.',
    type: path('PATH', 'read'),
  }),
}
