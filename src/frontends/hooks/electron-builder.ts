// electron-builder calls afterPack, then flips the fuses, then signs if the host is a Mac. Its
// afterSign comes later, but is documented to be skipped where it has not signed.
import { join } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { Settings } from '../../options/settings.js'
import { type ImageConfig, type Macros, withImageSettings } from './builder-image.js'
import {
  type BuilderConfig,
  type SignConfig,
  signConfigOf,
  withBuilderSettings,
} from './builder-settings.js'
import {
  type BuilderTarget,
  builderArchs,
  pairHalves,
  requireBothHalves,
  type TargetConfig,
} from './builder-universal.js'
import type { AfterPackContext } from './contexts.js'
import {
  explained,
  hookSettings,
  mergeApps,
  type PackedApp,
  releaseApp,
  say,
} from './release-app.js'

/** This is kept out of our public type. electron-builder's own type hides one method, and would not fit. */
interface Packager {
  readonly appInfo: {
    readonly productFilename: string
    readonly productName?: string
    readonly name?: string
    readonly version?: string
  }
  readonly platform?: object
  readonly packagerOptions?: {
    readonly targets?: ReadonlyMap<unknown, ReadonlyMap<number, readonly string[]>>
  }
  readonly buildResourcesDir: string
  readonly projectDir?: string
  readonly config: BuilderConfig & {
    readonly mac?: {
      readonly target?: TargetConfig | readonly TargetConfig[] | null
      readonly bundleShortVersion?: string | null
      readonly defaultArch?: string
    } | null
    readonly dmg?: ImageConfig | null
    readonly electronFuses?: { readonly resetAdHocDarwinSignature?: boolean } | null
  }
  generateFuseConfig(fuses: object): Promise<object>
  addElectronFuses(context: AfterPackContext, fuses: object): Promise<unknown>
}

/** The rest of what the hook is given, which is kept out of our public type too. */
interface PackDetails {
  readonly arch?: number
  /** Where electron-builder puts its zip. */
  readonly outDir?: string
  readonly targets?: readonly BuilderTarget[]
}

/** These are merged into a universal app, for which the hook is called again. */
const universalHalf = /-(x64|arm64)-temp$/

function refuseLaterSigning({ config }: Packager, { identity }: SignConfig): void {
  const refuse = (hint: string): never => {
    const message = 'electron-builder would replace the signature afterwards'
    throw explained(new MachsealError('usage', message, { hint }))
  }
  if (config.electronFuses?.resetAdHocDarwinSignature) {
    refuse('Remove electronFuses.resetAdHocDarwinSignature from its config.')
  }
  if (process.platform !== 'darwin' || identity === null) return
  refuse(
    'Set mac.identity to null in its config, and remove any mas.identity and masDev.identity. From version 27 they are mac.sign.identity and so on.',
  )
}

function macrosOf({ appInfo, config: { mac } }: Packager, arch: number | undefined): Macros {
  const { name, productName, version } = appInfo
  const [archName] = Object.entries(builderArchs).find(([, number]) => number === arch) ?? []
  const suffix = !archName || archName === (mac?.defaultArch ?? 'x64') ? '' : `-${archName}`
  const shortVersion = mac?.bundleShortVersion ?? version
  return { name, productName, version, shortVersion, arch: suffix }
}

/**
 * Named distributables go beside electron-builder's own. Its zip and its latest-mac.yml are written
 * after the hook, so ours could be replaced there, and leave the hashes of one of us stale.
 */
function besideBuilderFiles(
  { outDir, targets = [] }: PackDetails,
  settings: Settings,
  context: Context,
): Settings & { readonly packageFolder?: string } {
  if (settings.artifactName === undefined || settings.output !== undefined) return settings
  const placed = { ...settings, packageFolder: outDir }
  if (!targets.some(({ name }) => name === 'zip')) return placed
  const formats = settings.package?.filter((format) => format !== 'zip')
  const feed = settings.feed?.filter((name) => name !== 'electron')
  if (formats?.length !== settings.package?.length || feed?.length !== settings.feed?.length) {
    const message = 'The zip and latest-mac.yml are left to electron-builder’s own zip target'
    context.report({ type: 'notice', message })
  }
  return { ...placed, package: formats, feed }
}

export async function afterPack(
  context: AfterPackContext & PackDetails,
  options: object,
  cwd: string,
): Promise<void> {
  const { electronPlatformName: platform, appOutDir, targets = [] } = context
  if (!['darwin', 'mas'].includes(platform)) return
  const half = universalHalf.exec(appOutDir)?.[1]
  if (half === 'x64' && process.platform !== 'darwin') {
    say('electron-builder merges only on a Mac. Build --x64 --arm64, with the option universal')
  }
  if (half) return
  const packager = context.packager as Packager
  const isForAppStore = platform === 'mas'
  const config = signConfigOf(packager.config, appOutDir, isForAppStore)
  refuseLaterSigning(packager, config)
  // We flip the fuses before signing. electron-builder's later flip then changes no byte.
  const fuses = packager.config.electronFuses
  if (fuses) await packager.addElectronFuses(context, await packager.generateFuseConfig(fuses))
  let path = join(appOutDir, `${packager.appInfo.productFilename}.app`)
  let { arch = builderArchs.universal } = context
  if (
    !isForAppStore &&
    arch !== builderArchs.universal &&
    (await hookSettings(options, cwd)).universal
  ) {
    const asked = packager.packagerOptions?.targets?.get(packager.platform)
    requireBothHalves(asked, packager.config.mac?.target)
    const pair = pairHalves(packager, { app: path, arch, targets })
    if (!pair) return say(`${path} is one half of the universal app, and stays unsigned`)
    await mergeApps(
      pair.halves.map(({ app }) => app),
      pair.app,
      options,
      cwd,
    )
    path = pair.app
    arch = builderArchs.universal
  }
  const { projectDir = cwd, buildResourcesDir } = packager
  const build = { path, isForAppStore, config, projectDir, buildResourcesDir }
  const macros = macrosOf(packager, arch)
  const app: PackedApp = {
    path,
    isForAppStore,
    withToolSettings: (settings, run) => withBuilderSettings(build, settings, run),
    withPackagingSettings(settings, run) {
      const whole = withImageSettings(build, packager.config.dmg ?? {}, macros, settings, run)
      return besideBuilderFiles(context, whole, run)
    },
  }
  await releaseApp(app, options, cwd)
}
