// Loaded before the built command or action, which must be verbose. When it announces the task
// TASK_FAULT.task, the process gets TASK_FAULT.signal. Without a signal, its next read fails.
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')

const { task, signal } = JSON.parse(process.env.TASK_FAULT)
let isArmed = false

const { write } = process.stderr
process.stderr.write = function (text, ...rest) {
  const result = write.call(this, text, ...rest)
  if (!String(text).includes(`Task ${task}:`)) return result
  if (signal) process.kill(process.pid, signal)
  else isArmed = true
  return result
}

// A task that only copies or renames reads nothing, so those calls fail too.
for (const call of ['readSync', 'copyFileSync', 'renameSync']) {
  const real = fs[call]
  fs[call] = (...args) => {
    if (!isArmed) return real(...args)
    isArmed = false
    throw Object.assign(new Error(`EIO: ${call}`), { code: 'EIO', syscall: call })
  }
}
syncBuiltinESMExports()
