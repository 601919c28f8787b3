// Forge calls postPackage when Packager has done all: fuses, asar integrity, the universal merge
// and any signing of its own. The makers come after.
import { readdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { MachsealError } from '../../core/error.js'
import type { PostPackageResult } from './contexts.js'
import { explained, releaseApp } from './release-app.js'

/** Packager's NAME-PLATFORM-ARCH. Forge's own `platform` may be `all`, or a list. */
const macFolder = /-(darwin|mas)-\w+$/

export async function postPackage(
  { outputPaths }: PostPackageResult,
  options: object,
  cwd: string,
): Promise<void> {
  for (const folder of outputPaths) {
    const platform = macFolder.exec(folder)?.[1]
    if (!platform) continue
    const apps = (await readdir(resolve(cwd, folder))).filter((name) => name.endsWith('.app'))
    if (apps.length === 0) {
      const hint = 'Call this hook before any step that moves the app.'
      throw explained(new MachsealError('not-found', 'It holds no app', { path: folder, hint }))
    }
    for (const app of apps) {
      await releaseApp({ path: join(folder, app), isForAppStore: platform === 'mas' }, options, cwd)
    }
  }
}
