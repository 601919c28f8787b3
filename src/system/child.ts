// Runs other programs, such as a signing command or a cloud's own tool.

import { spawn } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { limits } from '../core/limits.js'
import { succeeds } from './files.js'
import { onWindows } from './windows.js'

const quotedCharacters = 500

interface ProgramRun {
  readonly program: string
  readonly args: readonly string[]
  readonly env: Context['env']
  readonly cwd?: string
  readonly input?: Uint8Array
  readonly seconds: number
  readonly signal: AbortSignal
  /** What to tell the user if it fails. */
  readonly hint: string
}

/** Removes our own variables and the action's inputs, because they can hold passwords and keys. */
export function withoutSettings(env: Context['env']): Context['env'] {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^(MACHSEAL|INPUT)_/i.test(name)),
  )
}

/**
 * Runs a program with no shell, and resolves to its standard output. Throws `not-found` if it
 * cannot be started, and `signer-failed` if it fails, writes too much or takes too long.
 */
export async function runProgram(run: ProgramRun): Promise<Buffer> {
  const { program, args, env, cwd, input, seconds, signal, hint } = run
  signal.throwIfAborted()
  const cleanups: (() => void)[] = []
  try {
    return await new Promise<Buffer>((resolve, reject) => {
      const child = spawn(program, args, { env, cwd, windowsHide: true })
      const output: Buffer[] = []
      let size = 0
      let errorText = ''
      const fail = (problem: string): void => {
        const words = errorText.replace(/\s+/g, ' ').trim()
        const message = `${program} ${problem}${words && `: ${words}`}`
        reject(new MachsealError('signer-failed', message, { hint }))
      }
      const abort = (): void => reject(signal.reason)
      const timer = setTimeout(fail, seconds * 1000, `did not finish in ${seconds} s`)
      signal.addEventListener('abort', abort)
      cleanups.push(() => {
        clearTimeout(timer)
        signal.removeEventListener('abort', abort)
        child.kill('SIGKILL')
        // A child of the child may still hold the pipes.
        for (const stream of child.stdio ?? []) stream?.destroy()
      })
      child.on('error', reject).on('close', (status, killer) => {
        if (status === 0) resolve(Buffer.concat(output))
        else fail(killer ? `was ended by ${killer}` : `exited with status ${status}`)
      })
      child.stdout?.on('data', (chunk: Buffer) => {
        size += chunk.length
        if (size <= limits.programBytes.most) output.push(chunk)
        else fail(`wrote more than ${limits.programBytes.most} bytes`)
      })
      child.stderr?.setEncoding('utf8').on('data', (text: string) => {
        // Cut between words, because half of a secret would not be recognised and masked later.
        errorText += text
        if (errorText.length > quotedCharacters) {
          errorText = errorText.slice(-quotedCharacters).replace(/^\S*/, '')
        }
      })
      // A program may exit without reading all its input. Its exit status says if that is a failure.
      child.stdin?.on('error', () => {}).end(input)
    })
  } catch (error) {
    const { syscall, code } = (error ?? {}) as NodeJS.ErrnoException
    if (!syscall?.startsWith('spawn')) throw error
    throw new MachsealError('not-found', `${program} cannot be started (${code})`, {
      hint: onWindows
        ? 'Name one .exe file, with no arguments. Windows starts no script or batch file without a shell.'
        : 'Name one executable file, with no arguments. A script needs a #! line and chmod +x.',
    })
  } finally {
    for (const cleanup of cleanups) cleanup()
  }
}

/** Windows spells the names of its variables in any case. */
function systemVariable(env: Context['env'], name: string): string | undefined {
  if (!onWindows) return env[name]
  return Object.entries(env).find(([one]) => one.toUpperCase() === name)?.[1]
}

/**
 * Looks only in the folders that the PATH names in full. The system would also try the working
 * folder, which may hold the files being signed, or folders of its own choice if there is no PATH.
 */
export function findOnPath(name: string, env: Context['env']): string | undefined {
  const endings = onWindows ? ['.exe', '.cmd', '.bat'] : ['']
  return (systemVariable(env, 'PATH') ?? '')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => succeeds(() => accessSync(path, constants.X_OK)) && statSync(path).isFile())
}

/**
 * How to start a tool such as az or gcloud, which is a batch file on Windows. It sees none of our
 * settings. Throws `not-found` if it is not on the PATH.
 */
export function toolCommand(
  [name, ...words]: readonly [string, ...string[]],
  env: Context['env'],
): Pick<ProgramRun, 'program' | 'args' | 'env'> {
  const path = findOnPath(name, env)
  if (!path) {
    throw new MachsealError('not-found', `${name} is not on the PATH`, { hint: 'Install it.' })
  }
  if (!onWindows) return { program: path, args: words, env: withoutSettings(env) }
  // Windows looks for a program in the working folder first. The full path prevents that for
  // cmd.exe, and the variable prevents it for the tool.
  return {
    program: `${systemVariable(env, 'SYSTEMROOT') ?? 'C:\\Windows'}\\System32\\cmd.exe`,
    args: ['/d', '/c', name, ...words],
    env: { ...withoutSettings(env), NoDefaultCurrentDirectoryInExePath: '1' },
  }
}
