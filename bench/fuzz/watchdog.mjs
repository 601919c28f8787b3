// A parser that loops forever blocks its thread, so another thread ends the run and names the case.
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'

const { names, position } = workerData
let last
setInterval(() => {
  const current = `Mutation ${position[1]} of ${names[position[0]]}`
  if (current === last) {
    writeSync(2, `${current} hangs\n`)
    process.kill(process.pid, 'SIGKILL')
  }
  last = current
}, 60_000)
