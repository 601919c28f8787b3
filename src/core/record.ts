/** A mapping, as JSON and YAML give it: not a list, a date or null. */
export function isRecord(given: unknown): given is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(given) === '[object Object]'
}
