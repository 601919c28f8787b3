// electron-builder calls afterPack, then flips the fuses, then signs if the host is a Mac. Its
// afterSign comes later, but is documented to be skipped where it has not signed.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { MachsealError } from '../../core/error.js'
import type { AfterPackContext } from './contexts.js'
import { explained, type PackedApp, releaseApp } from './release-app.js'

interface MacConfig {
  readonly identity?: string | null
  readonly entitlements?: string | null
  readonly entitlementsInherit?: string | null
  readonly provisioningProfile?: string | null
}

/** This is kept out of our public type. electron-builder's own type hides one method, and would not fit. */
interface Packager {
  readonly appInfo: { readonly productFilename: string }
  readonly buildResourcesDir: string
  readonly config: {
    readonly mac?: MacConfig | null
    readonly mas?: MacConfig | null
    readonly masDev?: MacConfig | null
    readonly electronFuses?: { readonly resetAdHocDarwinSignature?: boolean } | null
  }
  generateFuseConfig(fuses: object): Promise<object>
  addElectronFuses(context: AfterPackContext, fuses: object): Promise<unknown>
}

/** These are merged into a universal app, for which the hook is called again. */
const universalHalf = /-(x64|arm64)-temp$/

function refuseLaterSigning({ config }: Packager, isForAppStore: boolean): void {
  const refuse = (hint: string): never => {
    const message = 'electron-builder would replace the signature afterwards'
    throw explained(new MachsealError('usage', message, { hint }))
  }
  if (config.electronFuses?.resetAdHocDarwinSignature) {
    refuse('Remove electronFuses.resetAdHocDarwinSignature from its config.')
  }
  if (process.platform !== 'darwin') return
  if (config.mac?.identity !== null) refuse('Set mac.identity to null in its config.')
  if (isForAppStore && (config.mas?.identity || config.masDev?.identity)) {
    refuse('Remove mas.identity and masDev.identity from its config.')
  }
}

function unreadSettings(packager: Packager, isForAppStore: boolean): PackedApp['unread'] {
  const { mac, mas } = packager.config
  const config = { ...mac, ...(isForAppStore && mas) }
  const usual = join(
    packager.buildResourcesDir,
    `entitlements.${isForAppStore ? 'mas' : 'mac'}.plist`,
  )
  const entitlements = config.entitlements ?? (existsSync(usual) ? usual : undefined)
  return {
    ...(entitlements && { entitlements }),
    ...(config.entitlementsInherit && { rules: config.entitlementsInherit }),
    ...(config.provisioningProfile && { profile: config.provisioningProfile }),
  }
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
  refuseLaterSigning(packager, isForAppStore)
  // We flip the fuses before signing. electron-builder's later flip then changes no byte.
  const fuses = packager.config.electronFuses
  if (fuses) await packager.addElectronFuses(context, await packager.generateFuseConfig(fuses))
  const path = join(appOutDir, `${packager.appInfo.productFilename}.app`)
  const unread = unreadSettings(packager, isForAppStore)
  await releaseApp({ path, isForAppStore, unread }, options, cwd)
}
