import { existsSync } from 'node:fs'
import { defaults } from '../core/defaults.js'
import { retinaPair } from '../core/text.js'
import { invalid, option, type ValueSource, type ValueType } from './option.js'
import { path } from './paths.js'
import { checkedText, listOf, numberIn, stringOf, text } from './values.js'

const windowSize: ValueType<string, { readonly width: number; readonly height: number }> = {
  placeholder: 'WxH',
  parse(given: unknown, origin: ValueSource): { width: number; height: number } {
    const [, width, height] = /^(\d+)\s*[x×,]\s*(\d+)$/i.exec(stringOf(given, origin).trim()) ?? []
    if (width && height) return { width: Number(width), height: Number(height) }
    throw invalid(origin, 'must be a width and a height', 'For example: 640x400')
  },
}

type IconPosition = readonly [name: string, point: { readonly x: number; readonly y: number }]

const iconPosition: ValueType<string, IconPosition> = {
  placeholder: 'NAME=X,Y',
  parse(given: unknown, origin: ValueSource): IconPosition {
    const [, name, x, y] = /^(.+)=\s*(\d+)\s*,\s*(\d+)\s*$/s.exec(stringOf(given, origin)) ?? []
    if (name) return [name.trim(), { x: Number(x), y: Number(y) }]
    throw invalid(origin, 'must be a name and a point', 'For example: Demo.app=160,180')
  },
}

const textFormats = 'RTF or HTML by its extension, and otherwise plain text.'

const picture = path('FILE', 'shipped')

/** The other picture of a Retina pair is shipped too, so the same rules hold for it. */
const background: ValueType<string, string> = {
  ...picture,
  files: (given, origin) =>
    (picture.files?.(given, origin) ?? []).flatMap((file) => {
      const twins = retinaPair(file.path ?? '').filter(
        (one) => one !== file.path && existsSync(one),
      )
      return [file, ...twins.map((path) => ({ role: file.role, path }))]
    }),
}

export const packagingOptions = {
  volumeName: option({
    help: 'The name of the disk image’s volume.',
    type: text('NAME'),
    byDefault: 'the name of the input',
  }),
  volumeIcon: option({
    help: 'The icon of the disk image’s volume: an .icns file or a PNG.',
    type: path('FILE', 'shipped'),
  }),
  background: option({
    help: 'A PNG, JPEG, TIFF, GIF or BMP for the disk image’s window. A NAME@2x.png beside NAME.png serves Retina displays.',
    type: background,
  }),
  windowSize: option({
    help: 'The size of that window, in points. One as high as the background grows by its title bar.',
    type: windowSize,
    byDefault: 'the size of the background, or else one that fits the icons',
  }),
  iconSize: option({
    help: 'The size of its icons, in points.',
    type: numberIn('N', 'a whole number from 16 to 512', 96, {
      type: 'integer',
      minimum: 16,
      maximum: 512,
    }),
    byDefault: defaults.iconSize,
  }),
  iconPosition: option({
    help: 'Where the centre of an icon lies, from the top left of the window.',
    type: listOf(iconPosition),
  }),
  extraFile: option({
    help: 'A file or folder to put in the disk image beside the input.',
    type: listOf(path('PATH', 'shipped')),
  }),
  dmgLicense: option({
    help: 'The agreement that is shown before the disk image mounts: RTF or plain text.',
    type: path('FILE', 'shipped'),
  }),
  pkgIdentifier: option({
    help: 'The identifier of the installer package.',
    type: text('ID'),
    byDefault:
      'a bundle’s CFBundleIdentifier, a tool’s signing identifier, or a folder’s name without its version',
  }),
  pkgVersion: option({
    help: 'The version of the package.',
    type: text('VERSION'),
    byDefault: 'a bundle’s own version, the one in the input’s name, or 0',
  }),
  pkgTitle: option({
    help: 'The name that Installer shows.',
    type: text('TEXT'),
    byDefault: 'the name of the input',
  }),
  pkgInstallLocation: option({
    help: 'The folder that the package installs into.',
    type: text('PATH'),
    byDefault:
      '/Applications for an app, /usr/local/bin for tools, /usr/local for a Unix prefix, / for a disk’s root',
  }),
  pkgScripts: option({
    help: 'A folder with preinstall, postinstall or both, and anything that they need.',
    type: path('DIR', 'shipped'),
  }),
  pkgLicense: option({
    help: `The licence that Installer asks the user to accept: ${textFormats}`,
    type: path('FILE', 'shipped'),
  }),
  pkgWelcome: option({
    help: `The text of Installer’s first page: ${textFormats}`,
    type: path('FILE', 'shipped'),
  }),
  pkgReadme: option({
    help: `The text of Installer’s Read Me page: ${textFormats}`,
    type: path('FILE', 'shipped'),
  }),
  pkgConclusion: option({
    help: `The text of Installer’s last page: ${textFormats}`,
    type: path('FILE', 'shipped'),
  }),
  pkgMinimumOs: option({
    help: 'The oldest macOS that the package installs on.',
    type: checkedText('VERSION', 'a version', '11.0', (given) => /^\d+(\.\d+){0,2}$/.test(given)),
    byDefault: 'a bundle’s LSMinimumSystemVersion',
  }),
  pkgDistribution: option({
    help: 'Your own Distribution XML. The files that it names are taken from a Resources folder beside it, or else from its own folder.',
    type: path('FILE', 'shipped'),
  }),
}
