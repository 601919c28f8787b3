// Forge calls postPackage when Packager has done all: fuses, asar integrity, the universal merge
// and any signing of its own. The makers come after.
import { cp, readdir, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { MachsealError } from '../../core/error.js'
import type { PostPackageResult } from './contexts.js'
import { explained, hookSettings, mergeApps, releaseApp, say } from './release-app.js'

/** Packager's NAME-PLATFORM-ARCH. Forge's own `platform` may be `all`, or a list. */
const macFolder = /-(darwin|mas)-\w+$/
const halfFolder = /-(x64|arm64)$/

async function appsIn(folder: string, cwd: string): Promise<string[]> {
  const apps = (await readdir(resolve(cwd, folder))).filter((name) => name.endsWith('.app'))
  if (apps.length > 0) return apps
  const hint = 'Call this hook before any step that moves the app.'
  throw explained(new MachsealError('not-found', 'It holds no app', { path: folder, hint }))
}

/** Packager's own merge needs a Mac. This leaves the folders that it would. */
async function mergeFolders(
  folders: readonly string[],
  options: object,
  cwd: string,
): Promise<string[]> {
  const universalOf = (folder: string): string => folder.replace(halfFolder, '-universal')
  const merged = [...new Set(folders.map(universalOf))]
  for (const output of merged.filter((folder) => !folders.includes(folder))) {
    const halves = folders.filter((folder) => universalOf(folder) === output)
    const [first, second] = halves
    if (!first || !second) {
      const hint = 'Run `forge package --arch x64,arm64`, or leave out the option universal.'
      throw explained(new MachsealError('usage', 'A universal app needs both builds', { hint }))
    }
    for (const app of await appsIn(first, cwd)) {
      await mergeApps([join(first, app), join(second, app)], join(output, app), options, cwd)
    }
    // Electron's licences lie beside the app. Of a file that both have, the first half's is kept.
    for (const half of [second, first]) {
      for (const name of await readdir(resolve(cwd, half))) {
        if (name.endsWith('.app')) continue
        const to = resolve(cwd, output, name)
        await rm(to, { recursive: true, force: true })
        await cp(resolve(cwd, half, name), to, { recursive: true, verbatimSymlinks: true })
      }
    }
  }
  return merged
}

export async function postPackage(
  { outputPaths }: PostPackageResult,
  options: object,
  cwd: string,
): Promise<void> {
  const built = outputPaths.filter((folder) => macFolder.test(folder))
  if (built.length === 0) return
  const { universal, dryRun, rehearse } = await hookSettings(options, cwd)
  const folders = universal ? await mergeFolders(built, options, cwd) : built
  for (const folder of folders) {
    const isForAppStore = macFolder.exec(folder)?.[1] === 'mas'
    for (const app of await appsIn(folder, cwd)) {
      await releaseApp({ path: join(folder, app), isForAppStore }, options, cwd)
    }
  }
  const halves = built.filter((folder) => !folders.includes(folder))
  if (halves.length === 0 || dryRun || rehearse) return
  // Packager removes them too, and so no maker can ship them unsigned.
  for (const half of halves) await rm(resolve(cwd, half), { recursive: true })
  say('The halves are removed. To run the makers, use `forge make --skip-package --arch universal`')
}
