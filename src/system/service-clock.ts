import { type Context, type HttpResponse, Retry } from '../core/context.js'

const toleranceMilliseconds = 30_000

export const wrongClock = new Retry('keeps another time than this machine')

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

/** A time as AWS signs it: 20260102T030405Z. */
export function amzDate(time: Date): string {
  return time.toISOString().replace(/[:-]|\.\d+/g, '')
}
