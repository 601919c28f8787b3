import { writeSync } from 'node:fs'
import { styleText } from 'node:util'
import { exitStatusOf } from '../../core/error.js'
import { type Paint, safeLines } from '../../verbs/render/safe-text.js'
import { nodeVersionProblem } from './node-version.js'

export const plain: Paint = (_, text) => text

export function paintFor(stream: NodeJS.WriteStream): Paint {
  if (!stream.isTTY || !stream.hasColors()) return plain
  return (format, text) => styleText(format, text, { validateStream: false })
}

export function print(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`)
}

/** Ends the process with one line, which starts with `prefix`, if machseal cannot run on this Node. */
export function exitOnOtherNode(prefix: string, descriptor: 1 | 2): void {
  const problem = nodeVersionProblem()
  if (!problem) return
  writeSync(descriptor, `${prefix}${problem}\n`)
  process.exit(exitStatusOf('unsupported'))
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve))
}

function reportBug(error: Error): number {
  print(process.stderr, [safeLines(String(error.stack), '')])
  return exitStatusOf('internal')
}

const largeHeapBytes = 64 << 20

/**
 * V8 lets a heap grow to four times what is in use before it collects the garbage, which for an app
 * of very many files is gigabytes. The flag that curbs this slows small runs, so it is set late.
 */
function curbLargeHeap(): void {
  const watch = setInterval(async () => {
    if (process.memoryUsage().heapUsed < largeHeapBytes) return
    clearInterval(watch)
    const { setFlagsFromString } = await import('node:v8')
    setFlagsFromString('--heap-growing-percent=10')
  }, 500).unref()
}

/** Exits with the status of `main` once all output is written. A reader may leave early. */
export async function runToExit(main: () => Promise<number>): Promise<never> {
  let lost: string | undefined
  process.stderr.on('error', () => {})
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE' && code !== 'ECONNRESET') lost ??= code
  })
  // If the work awaits a promise that nothing will settle, Node exits with 0. That is no success.
  process.once('beforeExit', () => process.exit(reportBug(new Error('The work never ended'))))
  curbLargeHeap()
  const status = await main().catch(reportBug)
  await flushed(process.stdout)
  if (lost) print(process.stderr, [`error: Cannot write to standard output: ${lost}`])
  await flushed(process.stderr)
  process.exit(status || (lost ? 2 : 0))
}
