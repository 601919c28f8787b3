// The library's `onProgress`. Its errors are the caller's, so they never pass through the stages,
// which would take them for a failure of their own work. They stop the run as a signal does.
import type { ProgressEvent } from '../../core/progress.js'
import type { Result } from '../../core/result.js'

type Callback = (event: ProgressEvent) => unknown

export class ProgressListener {
  /** Aborts when the caller's signal does, or when the callback fails. */
  readonly signal: AbortSignal
  readonly #callback: Callback
  readonly #stop = new AbortController()
  readonly #unsettled = new Set<Promise<unknown>>()
  #failure: { readonly error: unknown } | undefined

  constructor(callback: Callback, signal: AbortSignal) {
    this.#callback = callback
    this.signal = AbortSignal.any([signal, this.#stop.signal])
  }

  report(event: ProgressEvent): void {
    // A notice may hold the id of a submission, so even a callback that has failed gets it.
    if (this.#failure && event.type !== 'notice') return
    try {
      const returned = this.#callback(event)
      if (returned === undefined) return
      const settled: Promise<unknown> = Promise.resolve(returned)
        .catch((error: unknown) => this.#fail(error))
        .then(() => this.#unsettled.delete(settled))
      this.#unsettled.add(settled)
    } catch (error) {
      this.#fail(error)
    }
  }

  /** Waits for the callback's promises, and throws its first error. `done` is what the run did. */
  async finish(done: Partial<Result> | undefined, howToResume?: string): Promise<void> {
    if (this.#unsettled.size > 0 && !this.signal.aborted) {
      await new Promise((resolve) => {
        this.signal.addEventListener('abort', resolve, { once: true })
        Promise.all(this.#unsettled).then(() => {
          this.signal.removeEventListener('abort', resolve)
          resolve(undefined)
        })
      })
    }
    if (!this.#failure) return
    const ids = done?.submissions?.map(({ id }) => id) ?? []
    if (ids.length > 0) {
      // The error is not ours to change, and the callback cannot be relied on to show the ids.
      process.emitWarning(`onProgress failed in a run with the submissions ${ids.join(', ')}`, {
        type: 'MachsealWarning',
        detail: howToResume,
      })
    }
    throw this.#failure.error
  }

  #fail(error: unknown): void {
    this.#failure ??= { error }
    this.#stop.abort()
  }
}
