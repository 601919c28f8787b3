import { constants } from 'node:os'

/** Windows sends SIGBREAK for Ctrl-Break and SIGHUP when the console closes, but never SIGTERM. */
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const
export type StopSignal = (typeof stopSignals)[number]

export function statusAfter(signal: StopSignal): number {
  return 128 + constants.signals[signal]
}

/** Turns signals and stray errors into an abort, so that the run cleans up before it ends. */
export class Interruptions {
  readonly controller = new AbortController()
  stoppedBy: StopSignal | undefined
  crash: { readonly error: unknown } | undefined

  constructor() {
    let firstAt = Number.POSITIVE_INFINITY
    for (const signal of stopSignals) {
      process.on(signal, () => {
        // Under npx one Ctrl-C arrives twice. Only a later one means "do not wait".
        if (performance.now() - firstAt > 1000) process.exit(statusAfter(signal))
        firstAt = Math.min(firstAt, performance.now())
        this.stoppedBy ??= signal
        this.controller.abort()
      })
    }
    process.on('uncaughtException', (error) => {
      if (!this.controller.signal.aborted) this.crash = { error }
      this.controller.abort()
    })
  }
}
