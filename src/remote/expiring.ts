/** A map that forgets each entry a fixed time after it was set. */
export class Expiring<Value> {
  /** The oldest first. */
  readonly #entries = new Map<string, { readonly value: Value; readonly until: number }>()
  readonly #seconds: number
  readonly #now: () => Date

  constructor(seconds: number, now: () => Date) {
    this.#seconds = seconds
    this.#now = now
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key)
    return entry && entry.until > this.#now().getTime() ? entry.value : undefined
  }

  set(key: string, value: Value): void {
    const now = this.#now().getTime()
    for (const [old, { until }] of this.#entries) {
      if (until > now) break
      this.#entries.delete(old)
    }
    this.#entries.delete(key)
    this.#entries.set(key, { value, until: now + this.#seconds * 1000 })
  }
}
