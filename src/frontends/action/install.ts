// `install: true`: the commands `machseal` and `codesign`, for the steps that follow.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { addPath } from '@actions/core'
import { cacheDir, find } from '@actions/tool-cache'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { ioError, withIo } from '../../system/files.js'
import { bundleFolder, writeLauncher } from '../common/launchers.js'

/** The bundler puts the package's version here. */
declare const MACHSEAL_VERSION: string

/** A runner's cache outlives a job, and two commits of the action may have one version. */
function cacheVersion(bundle: string): string {
  const hash = createHash('sha256')
  for (const name of readdirSync(bundle).sort()) {
    if (name.endsWith('.js')) hash.update(readFileSync(join(bundle, name)))
  }
  return `${MACHSEAL_VERSION}-g${hash.digest('hex').slice(0, 16)}`
}

export async function install({ env, report }: Context): Promise<void> {
  const cache = env.RUNNER_TOOL_CACHE
  if (!cache) {
    throw new MachsealError('usage', 'install needs a runner’s tool cache', {
      hint: 'Set RUNNER_TOOL_CACHE. Outside a workflow, run: machseal codesign --install FOLDER',
    })
  }
  const version = cacheVersion(bundleFolder())
  const tool =
    find('machseal', version) ||
    (await cacheDir(bundleFolder(), 'machseal', version).catch((cause: unknown) => {
      throw ioError(cause, 'write', cache)
    }))
  withIo('write', tool, () => writeFileSync(join(tool, 'package.json'), '{ "type": "module" }\n'))
  // Written in every job, since they name the runner's own Node, which an update moves.
  const commands = join(tool, 'bin')
  for (const name of ['machseal', 'codesign'] as const) writeLauncher(commands, name, tool)
  addPath(commands)
  report({ type: 'info', message: `machseal and codesign are on the PATH, in ${commands}` })
}
