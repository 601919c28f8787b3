import { invalid, type Origin, type ValueType } from './option.js'

const isoTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(Z|[+-]\d\d:?\d\d)?$/i
const hint = 'Write it as 2026-01-31T12:00:00Z, or as seconds since 1970.'
const year10000 = Date.UTC(10_000, 0, 1)

function millisecondsOf(given: unknown, origin: Origin): number {
  if (given instanceof Date) return given.getTime()
  const value = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : ''
  if (/^\d+$/.test(value)) return Number(value) * 1000
  const [, day, clock = '00:00', zone] = isoTime.exec(value) ?? []
  if (day === undefined) return Number.NaN
  if (zone === undefined) throw invalid(origin, 'has no time zone', hint)
  // Date.parse takes 30 February for a day in March.
  const isRealDay = new Date(day).getUTCDate() === Number(day.slice(-2))
  return isRealDay ? Date.parse(`${day}T${clock}${zone.toUpperCase()}`) : Number.NaN
}

/** ISO 8601 with a zone, or seconds since 1970. */
export const time: ValueType<Date | string | number, Date> = {
  placeholder: 'TIME',
  parse(given: unknown, origin: Origin): Date {
    const milliseconds = millisecondsOf(given, origin)
    if (milliseconds >= 0 && milliseconds < year10000) return new Date(milliseconds)
    throw invalid(origin, 'is not a time between the years 1970 and 9999', hint)
  },
}
