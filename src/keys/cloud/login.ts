import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'

/** Masks a credential that goes into a header, where only printable ASCII may stand. */
export function credential(value: string, context: Context): string {
  context.secret(value)
  if (/^[!-~]+$/.test(value)) return value
  const message = 'A cloud credential is empty or holds stray characters'
  throw new MachsealError('bad-credentials', message, {
    hint: 'Copy it again, with no spaces or line breaks.',
  })
}

export interface Login<T> {
  readonly value: T
  /** Absent if it cannot be renewed. */
  readonly seconds?: number
}

/** One login for all requests, made again half-way through its life: a server runs for days. */
export function renewing<T>(logIn: () => Promise<Login<T>>, context: Context): () => Promise<T> {
  let current: Promise<T> | undefined
  let renewAt = Number.POSITIVE_INFINITY
  async function renew(): Promise<T> {
    const started = context.now().getTime()
    renewAt = Number.POSITIVE_INFINITY
    try {
      const { value, seconds } = await logIn()
      if (seconds) renewAt = started + seconds * 500
      return value
    } catch (error) {
      renewAt = started
      throw error
    }
  }
  return () => {
    if (!current || context.now().getTime() >= renewAt) current = renew()
    return current
  }
}
