// electron-builder calls afterPack, then flips the fuses, then signs if the host is a Mac. Its
// afterSign comes later, but is documented to be skipped where it has not signed.
import { join } from 'node:path'
import { MachsealError } from '../../core/error.js'
import {
  type BuilderConfig,
  type SignConfig,
  signConfigOf,
  withBuilderSettings,
} from './builder-settings.js'
import type { AfterPackContext } from './contexts.js'
import { explained, type PackedApp, releaseApp } from './release-app.js'

/** This is kept out of our public type. electron-builder's own type hides one method, and would not fit. */
interface Packager {
  readonly appInfo: { readonly productFilename: string }
  readonly buildResourcesDir: string
  readonly projectDir?: string
  readonly config: BuilderConfig & {
    readonly electronFuses?: { readonly resetAdHocDarwinSignature?: boolean } | null
  }
  generateFuseConfig(fuses: object): Promise<object>
  addElectronFuses(context: AfterPackContext, fuses: object): Promise<unknown>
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

export async function afterPack(
  context: AfterPackContext,
  options: object,
  cwd: string,
): Promise<void> {
  const { electronPlatformName: platform, appOutDir } = context
  if (!['darwin', 'mas'].includes(platform) || universalHalf.test(appOutDir)) return
  const packager = context.packager as Packager
  const isForAppStore = platform === 'mas'
  const config = signConfigOf(packager.config, appOutDir, isForAppStore)
  refuseLaterSigning(packager, config)
  // We flip the fuses before signing. electron-builder's later flip then changes no byte.
  const fuses = packager.config.electronFuses
  if (fuses) await packager.addElectronFuses(context, await packager.generateFuseConfig(fuses))
  const path = join(appOutDir, `${packager.appInfo.productFilename}.app`)
  const { projectDir = cwd, buildResourcesDir } = packager
  const build = { path, isForAppStore, config, projectDir, buildResourcesDir }
  const app: PackedApp = {
    path,
    isForAppStore,
    withToolSettings: (settings, run) => withBuilderSettings(build, settings, run),
  }
  await releaseApp(app, options, cwd)
}
