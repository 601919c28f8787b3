// electron-builder's `dmg` settings, as options of ours. Its defaults are those of
// `computeDmgOptions` in dmg-builder, where they depend on the project's own files.

import { existsSync, readdirSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import type { Settings } from '../../options/settings.js'
import { type Build, findFile } from './builder-settings.js'

interface Content {
  readonly x: number
  readonly y: number
  readonly type?: string
  readonly name?: string
  readonly path?: string
}

export interface ImageConfig {
  readonly title?: string | null
  readonly icon?: string | null
  readonly background?: string | null
  readonly backgroundColor?: string | null
  readonly badgeIcon?: string | null
  readonly iconSize?: number | null
  readonly iconTextSize?: number | null
  readonly window?: { readonly width?: number; readonly height?: number } | null
  readonly contents?: readonly Content[] | null
  /** A file, or one for each language. */
  readonly license?: string | Readonly<Record<string, string>> | null
}

/** The values of `${version}` and the like in a title. */
export type Macros = Readonly<Record<string, string | undefined>>

const builderIconSize = 80
const builderWindow = { width: 540, height: 380 }
const builderContents: readonly Content[] = [
  { x: 130, y: 220 },
  { x: 410, y: 220, type: 'link', path: '/Applications' },
]

/** The licence files that the project has. English comes first, since only one is shown. */
function licensesOf({ license }: ImageConfig, { buildResourcesDir }: Build): string[] {
  if (typeof license === 'string') return [license]
  const names =
    license === undefined && existsSync(buildResourcesDir) ? readdirSync(buildResourcesDir) : []
  const found = names.sort().flatMap((name) => {
    const language = /^(?:license|eula)_(.+)\.(?:rtf|txt)$/i.exec(name)?.[1]
    return language ? [[language, name] as const] : []
  })
  const all = license ? Object.entries(license) : found
  const english = all.filter(([language]) => /^en(_|$)/i.test(language))
  return [...new Set([...english, ...all])].map(([, file]) => file)
}

interface Layout {
  readonly positions: NonNullable<Settings['iconPosition']>[number][]
  readonly files: string[]
  readonly leftOut: string[]
}

function layoutOf(contents: readonly Content[], build: Build): Layout {
  const layout: Layout = { positions: [], files: [], leftOut: [] }
  const app = basename(build.path)
  for (const { x, y, type = 'file', path = app, name } of contents) {
    // Projects move hidden files out of sight in this way, and ours has none on show.
    if (basename(path).startsWith('.')) continue
    const isLink = type === 'link'
    if (isLink && !/^\/Applications\/?$/.test(path)) {
      layout.leftOut.push(`the link to ${path}`)
      continue
    }
    if (name && name !== basename(path)) layout.leftOut.push(`the name “${name}”`)
    if (!isLink && basename(path) !== app) layout.files.push(resolve(build.projectDir, path))
    layout.positions.push([basename(path), { x: Math.round(x), y: Math.round(y) }])
  }
  return layout
}

/** Our own settings win over electron-builder's, option by option. */
export function withImageSettings(
  build: Build,
  config: ImageConfig,
  macros: Macros,
  settings: Settings,
  context: Context,
): Settings {
  if (!settings.package?.includes('dmg')) return settings
  const { buildResourcesDir, projectDir } = build
  const named = (name: string | null | undefined): string | undefined =>
    findFile(name, buildResourcesDir, projectDir)
  const found = (...names: string[]): string | undefined =>
    names.map((name) => join(buildResourcesDir, name)).find(existsSync)
  const theirBackground =
    named(config.background) ??
    (config.backgroundColor ? undefined : found('background.tiff', 'background.png'))
  const background = settings.background ?? theirBackground
  // A picture that was drawn for electron-builder expects its icons at that tool's places and size.
  const contents = config.contents ?? (background && !settings.background ? builderContents : [])
  const { positions, files, leftOut } = layoutOf(contents, build)
  const { width, height } = config.window ?? {}
  const hasWindow = background ? width && height : width || height || contents.length > 0
  const window = { width: width ?? builderWindow.width, height: height ?? builderWindow.height }
  const [license, ...translations] = settings.dmgLicense ? [] : licensesOf(config, build)
  leftOut.push(
    ...translations,
    ...(['backgroundColor', 'badgeIcon', 'iconTextSize'] as const).filter((key) => config[key]),
  )
  if (leftOut.length > 0) {
    const message = `warning: of electron-builder’s dmg settings, the image goes without ${leftOut.join(', ')}`
    context.report({ type: 'notice', message })
  }
  const ownFiles = settings.extraFile ?? []
  const isNew = (file: string): boolean => !ownFiles.some((own) => basename(own) === basename(file))
  return {
    ...settings,
    volumeName:
      settings.volumeName ??
      config.title?.replace(/\$\{(\w+)\}/g, (macro, name) => macros[name] ?? macro),
    volumeIcon:
      settings.volumeIcon ?? (config.icon === undefined ? found('icon.icns') : named(config.icon)),
    background,
    windowSize: settings.windowSize ?? (hasWindow ? window : undefined),
    iconSize:
      settings.iconSize ?? config.iconSize ?? (contents.length > 0 ? builderIconSize : undefined),
    ...(positions.length > 0 && { iconPosition: [...positions, ...(settings.iconPosition ?? [])] }),
    ...(files.length > 0 && { extraFile: [...files.filter(isNew), ...ownFiles] }),
    dmgLicense: settings.dmgLicense ?? named(license),
  }
}
