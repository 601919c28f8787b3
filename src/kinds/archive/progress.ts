import type { Context } from '../../core/context.js'

const stepBytes = 1 << 20

/** Returns the function to call with each count of bytes done. It reports about once a MiB. */
export function byteProgress(context: Context, total: number): (bytes: number) => void {
  let [done, reported] = [0, 0]
  return (bytes) => {
    done += bytes
    if (done - reported < stepBytes && (done < total || bytes === 0)) return
    reported = done
    context.report({ type: 'progress', done, total, unit: 'bytes' })
  }
}
