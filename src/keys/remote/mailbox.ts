/** A queue with one reader. What came before its end is still delivered. */
export class Mailbox<Item> {
  readonly #items: Item[] = []
  #end: { readonly reason: unknown } | undefined
  #wake: (() => void) | undefined

  put(item: Item): void {
    if (!this.#end) this.#items.push(item)
    this.#wake?.()
  }

  end(reason: unknown): void {
    this.#end ??= { reason }
    this.#wake?.()
  }

  /** Rejects with the reason for the end. */
  async take(): Promise<Item> {
    while (this.#items.length === 0) {
      if (this.#end) throw this.#end.reason
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    return this.#items.shift() as Item
  }
}
