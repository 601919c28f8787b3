// Small scripts that start the command under another name, or from another folder.

import { chmodSync, lstatSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { MachsealError } from '../../core/error.js'
import { withIo } from '../../system/files.js'
import { writeFileWhole } from '../../system/staging/staging.js'
import { onWindows } from '../../system/windows.js'

const mark = 'Written by machseal.'
const mostLauncherBytes = 16_384

/** All of the bundle lies in one folder. */
export function bundleFolder(): string {
  return dirname(fileURLToPath(import.meta.url))
}

function isOursOrAbsent(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats) return true
  return stats.isFile() && stats.size < mostLauncherBytes && readFileSync(path).includes(mark)
}

function shellScript(words: readonly string[]): string {
  const quoted = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`)
  return `#!/bin/sh\n# ${mark}\nexec ${quoted.join(' ')} "$@"\n`
}

/** PowerShell runs it too, where its execution policy may refuse a .ps1 file. */
export function batchFile(words: readonly string[]): string {
  const command = words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ')
  // cmd.exe reads the file in the console's code page, and chcp would swallow standard input.
  const toUtf8 = /\P{ASCII}/u.test(command) ? ['@chcp 65001 <nul >nul'] : []
  return [`@rem ${mark}`, ...toUtf8, `@${command} %*`, ''].join('\r\n')
}

/**
 * Puts the command `name` into `folder`. It names Node and the bundle by their full paths, so a link
 * to it works from anywhere. Windows gets one for its own shells, and one for bash.
 */
export function writeLauncher(
  folder: string,
  name: 'machseal' | 'codesign',
  bundle: string,
): string {
  const words = [process.execPath, join(bundle, 'cli.js'), ...(name === 'codesign' ? [name] : [])]
  const path = join(folder, name)
  const scripts = new Map([[path, shellScript(words)]])
  if (onWindows) scripts.set(`${path}.cmd`, batchFile(words))
  for (const [file, script] of scripts) {
    withIo('write', file, () => {
      mkdirSync(folder, { recursive: true })
      if (!isOursOrAbsent(file)) {
        throw new MachsealError('usage', 'Another program has this name, and is never replaced', {
          path: file,
          hint: 'Choose a folder that comes before it on the PATH.',
        })
      }
      writeFileWhole(file, Buffer.from(script))
      chmodSync(file, 0o755)
    })
  }
  return path
}
