const mask = '***'

/** A secret of at least this length is hidden wherever it occurs in a message. */
const unmistakableInProse = 12
/** From this length it is hidden in paths and identifiers too. A shorter one could match by chance. */
const unmistakableInData = 24

/** The fields of a result whose text we or a service composed. */
const proseFields = new Set(['message', 'hint', 'reasons', 'log', 'status'])

/** The strings to hide. Logs and parsers split a secret of several lines, so each line counts. */
export function partsOfSecret(value: string): string[] {
  const lines = value.split(/[\r\n]+|\\n/)
  const whole = /[\r\n]/.test(value) || value.trim() === '' ? [] : [value]
  const parts = lines.map((line) => line.trim()).filter((line) => line.length >= 4)
  return [...new Set([...whole, ...parts])]
}

/**
 * Finds a short secret only where it stands alone, and one that could be an ordinary word only
 * where it is quoted or assigned: hiding every "a" or "test" would garble the text and give it away.
 */
function patternOf(secret: string): RegExp {
  const literal = secret.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
  const start = secret.length < 4 || /^[a-z]+$/i.test(secret) ? `(?<=["'=])` : '(?<![\\w/\\\\.-])'
  return new RegExp(`${start}${literal}(?![\\w/\\\\]|[.-]\\w)`, 'g')
}

/** A secret is sent to a login service in this form, and its refusal may quote the request. */
function formEncoded(secret: string): string {
  return String(new URLSearchParams({ '': secret })).slice('='.length)
}

/** The secrets of one run, and the way to keep them out of what it prints or returns. */
export class Secrets {
  /** The longest first, so that a secret inside another does not leave the rest of it showing. */
  #known: readonly { readonly length: number; readonly pattern: string | RegExp }[] = []

  add(value: string): void {
    const added = partsOfSecret(value)
      .filter((part) => !/^-----[A-Z\d ]+-----$/.test(part))
      .flatMap((part) => [...new Set([part, formEncoded(part)])])
      .map((part) => ({
        length: part.length,
        pattern: part.length >= unmistakableInProse ? part : patternOf(part),
      }))
    this.#known = [...this.#known, ...added].sort((a, b) => b.length - a.length)
  }

  redactText(text: string): string {
    return this.#redact(text, 0)
  }

  /** Plain data with the same shape and keys. */
  redactData<T>(data: T): T {
    return this.#known.length === 0 ? data : (this.#walk(data, unmistakableInData) as T)
  }

  #walk(value: unknown, shortest: number): unknown {
    if (typeof value === 'string') return this.#redact(value, shortest)
    if (Array.isArray(value)) return value.map((item) => this.#walk(item, shortest))
    if (typeof value !== 'object' || value === null) return value
    const fields = Object.entries(value).map(([key, item]) => [
      key,
      this.#walk(item, proseFields.has(key) ? 0 : shortest),
    ])
    return Object.fromEntries(fields)
  }

  #redact(text: string, shortest: number): string {
    let redacted = text
    for (const { length, pattern } of this.#known) {
      if (length >= shortest && length <= text.length) redacted = redacted.replaceAll(pattern, mask)
    }
    return redacted
  }
}
