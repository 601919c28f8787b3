import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { ProgressEvent } from '../../core/progress.js'
import { safeLine, safeLines } from '../../verbs/render/safe-text.js'
import type { Style } from './run.js'
import { print } from './streams.js'

/** Where a run's progress goes: always standard error. */
export interface Display extends Pick<Context, 'prompt'> {
  report(event: ProgressEvent): void
  close(): void
}

type Progress = Extract<ProgressEvent, { type: 'progress' }>
type Message = Exclude<ProgressEvent, Progress>

const barWidth = 20
const usualColumns = 80
/** Its mark, a space, and the last column, where a terminal may wrap. */
const spinnerColumns = 3
const millisecondsBetweenLogLines = 10_000
const mostMillisecondsBetweenLogLines = 300_000
const millisecondsBetweenFrames = 80

function isShown({ type }: Message, { quiet, verbose }: Style): boolean {
  return type === 'notice' || (!quiet && (type !== 'detail' || verbose === true))
}

function amount({ done, total, unit }: Progress): string {
  if (unit === 'items') return `${done} of ${total}`
  if (total < 1e6) return `${Math.ceil(done / 1e3)} of ${Math.ceil(total / 1e3)} kB`
  return `${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`
}

function bar({ done, total }: Progress): string {
  const filled = Math.round(barWidth * (Math.min(Math.max(done / total, 0), 1) || 0))
  return '█'.repeat(filled).padEnd(barWidth, '░')
}

/** A line that fits in `columns`. The bar goes first, and then the middle of the step's name. */
export function statusLine(step: string, progress: Progress | undefined, columns: number): string {
  // A full bar that stands still, while the step does something else, looks like a hang.
  const isMoving = progress !== undefined && progress.done < progress.total
  const whole = isMoving ? `${step}  ${bar(progress)} ${amount(progress)}` : step
  if (whole.length <= columns) return whole
  const end = isMoving ? ` ${Math.floor((100 * progress.done) / progress.total)}%` : ''
  const letters = [...step]
  const room = columns - end.length
  if (letters.length <= room) return step + end
  const half = Math.max(1, Math.floor((room - 1) / 2))
  return [...letters.slice(0, half), '…', ...letters.slice(-half), end].join('')
}

/** How progress is shown. */
interface ProgressStyle extends Style {
  /** The command has so many steps that a log names only its milestones. */
  readonly hasManySteps?: boolean
}

/** A step's message starts with the name of its stage. */
const milestone = /^(Signing|Waiting)\b/

/**
 * Plain lines, with one now and then during a long step. In a brief log those come at ever longer
 * intervals, up to five minutes.
 */
export function logDisplay(
  style: ProgressStyle,
  write: (line: string) => void,
  clock: () => number = Date.now,
): Display {
  const isBrief = style.hasManySteps && !style.verbose
  const said = new Set<string>()
  let unsaidStep = ''
  let lastLineAt = clock()
  let progressLines = 0
  const show = (line: string): void => {
    lastLineAt = clock()
    write(line)
  }

  function isNews(event: Message): boolean {
    if (event.type === 'notice') return true
    const topic =
      event.type === 'step'
        ? milestone.exec(event.message)?.[0]
        : (event.type === 'info' && event.topic) || event.message
    if (topic === undefined || said.has(topic)) return false
    said.add(topic)
    return true
  }

  function showProgress(progress: Progress): void {
    const interval = millisecondsBetweenLogLines * (isBrief ? 3 ** (progressLines + 1) : 1)
    if (clock() - lastLineAt < Math.min(interval, mostMillisecondsBetweenLogLines)) return
    progressLines += 1
    show(`${unsaidStep}  ${amount(progress)}`)
  }

  return {
    report(event: ProgressEvent): void {
      if (event.type === 'progress') {
        if (!style.quiet) showProgress(event)
        return
      }
      const isWritten = isShown(event, style) && (!isBrief || isNews(event))
      if (event.type === 'step') unsaidStep = isWritten ? '' : safeLine(event.message)
      if (isWritten) show(safeLines(event.message))
    },
    close(): void {},
  }
}

/** The current step on one line that is drawn again and again, below the lines that stay. */
async function terminalDisplay(style: Style, log: Display): Promise<Display> {
  const { default: createSpinner } = await import('yocto-spinner')
  const spinner = createSpinner({ stream: process.stderr, handleSignals: false })
  let step = ''
  let drawnAt = 0
  const draw = (progress?: Progress): void => {
    const room = (process.stderr.columns || usualColumns) - spinnerColumns
    spinner.start().text = statusLine(step, progress, room)
  }
  return {
    report(event: ProgressEvent): void {
      if (event.type === 'step') step = safeLine(event.message)
      if (event.type !== 'progress' && (event.type !== 'step' || style.verbose)) log.report(event)
      if (event.type === 'step') draw()
      if (event.type !== 'progress') return
      if (event.done < event.total && Date.now() - drawnAt < millisecondsBetweenFrames) return
      drawnAt = Date.now()
      draw(event)
    },
    close: () => spinner.stop(),
  }
}

export async function openDisplay(
  style: ProgressStyle,
  env: Context['env'],
  signal: AbortSignal,
): Promise<Display> {
  const log = logDisplay(style, (line) => print(process.stderr, [line]))
  const isCi = [env.CI, env.GITHUB_ACTIONS].some((value) => value && !/^(0|false)$/i.test(value))
  if (!process.stderr.isTTY || isCi) return log
  const display = style.quiet || env.TERM === 'dumb' ? log : await terminalDisplay(style, log)
  if (!process.stdin.isTTY) return display
  return {
    ...display,
    async prompt(question: string, answer: 'hidden' | 'shown'): Promise<string> {
      display.close()
      return ask(question, answer, signal)
    },
  }
}

/** Reads one line from the terminal. With no output stream, readline echoes nothing. */
async function ask(
  question: string,
  answer: 'hidden' | 'shown',
  signal: AbortSignal,
): Promise<string> {
  const { createInterface } = await import('node:readline')
  signal.throwIfAborted()
  const prompt = `${safeLines(question).trimEnd()} `
  const output = answer === 'shown' ? process.stderr : undefined
  const reader = createInterface({ input: process.stdin, output, prompt, terminal: true, signal })
  // In raw mode, Ctrl-C reaches readline and not the process.
  reader.on('SIGINT', () => process.emit('SIGINT'))
  if (output) reader.prompt()
  else process.stderr.write(prompt)
  const line = await new Promise<string | undefined>((resolve) => {
    reader.once('line', resolve).once('close', () => resolve(undefined))
  })
  reader.close()
  if (!output || line === undefined) process.stderr.write('\n')
  signal.throwIfAborted()
  if (line !== undefined) return line
  throw new MachsealError('usage', 'The question was not answered', {
    hint: 'Run the command again, and end the answer with Enter.',
  })
}
