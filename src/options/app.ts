import { defaults } from '../core/defaults.js'
import { flag, phrase } from '../core/phrase.js'
import { option } from './option.js'
import { path } from './paths.js'
import { checkedText, listOf } from './values.js'

/** The Finder shows a colon as a slash, and hides a name that starts with a dot. */
function isFileName(name: string): boolean {
  return /^(?!\.)[^/\\:\p{Cc}]+$/u.test(name)
}

export const appOptions = {
  appName: option({
    help: 'The name of the app that is made from a program or a folder.',
    type: checkedText('NAME', 'a file name without a slash or a colon', 'Demo', isFileName),
    byDefault: phrase`${flag('executable')}, or else the name of the input`,
  }),
  appVersion: option({
    help: 'The version of that app. A leading v, as in a Git tag, is dropped.',
    type: checkedText('VERSION', 'a version', '1.2.0', (given) => /^v?\d[\w.+-]*$/.test(given)),
    byDefault: `the one in the input’s name, or ${defaults.appVersion}`,
  }),
  executable: option({
    help: 'Which program of a folder the app starts. For a lone program, its name in the app.',
    type: checkedText('NAME', 'the name of a file, without its folder', 'demo', isFileName),
    byDefault: 'the only program at the top of the folder, or the one that is named as the app',
  }),
  icon: option({
    help: 'The app’s icon: a square PNG, best of 1024 pixels, or an .icns file.',
    type: path('FILE', 'shipped'),
  }),
  infoPlist: option({
    help: 'A property list that is merged over the generated keys of the app’s Info.plist.',
    type: path('FILE', 'shipped'),
  }),
  resource: option({
    help: 'A file or folder to put in the app’s Resources, such as a ready Assets.car.',
    type: listOf(path('PATH', 'shipped')),
  }),
  libraryPath: option({
    help: 'A folder with libraries. Those that the app loads and macOS lacks are copied into it.',
    type: listOf(path('DIR', 'shipped')),
  }),
}
