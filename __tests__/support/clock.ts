// Real certificates expire, so a test that depends on their dates sets the clock.
import { onTestFinished, vi } from 'vitest'

/** Stops this process's clock at `time`, until the test ends. Timers go on as usual. */
export function fixClock(time) {
  vi.setSystemTime(new Date(time))
  onTestFinished(() => void vi.useRealTimers())
}

/** The variables under which the clock of a child Node starts at `time`, and runs on from there. */
export function clockAt(time) {
  const source = `
    const Real = Date
    const shift = ${new Date(time).getTime()} - Real.now()
    const now = () => Real.now() + shift
    globalThis.Date = new Proxy(Real, {
      construct: (_, given, kind) => Reflect.construct(Real, given.length ? given : [now()], kind),
      get: (_, name) => (name === 'now' ? now : Real[name]),
    })`
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` }
}
