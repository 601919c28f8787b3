import type { Context, HttpResponse } from '../core/context.js'

const toleranceMilliseconds = 30_000

/** The time to sign requests with: ours, until a service says that ours is wrong. */
export interface ServiceClock {
  now(): Date
  /** Takes the time of a refusal. False if that is no different from `signedAt`. */
  correct(refusal: HttpResponse, signedAt: Date): boolean
}

export function serviceClock(context: Pick<Context, 'now'>): ServiceClock {
  let offset = 0
  return {
    now: () => new Date(context.now().getTime() + offset),
    correct({ headers }, signedAt) {
      const theirs = Date.parse(headers.date ?? '')
      const differs = Math.abs(theirs - signedAt.getTime()) > toleranceMilliseconds
      if (differs) offset = theirs - context.now().getTime()
      return differs
    },
  }
}
