// Loaded before the built command, to bring about a fault at one chosen call that changes the disk.
// FAULT is JSON: `at` is the call's number, or the name of a function, for its first call. There
// the process gets `signal`, runs Node with `run`, or fails with `errno` (from then on, if `lasts`).
// `trace` is a file that gets a line for each such call, and for each child. `user` gives up root.
const childProcess = require('node:child_process')
const fs = require('node:fs')
const { syncBuiltinESMExports } = require('node:module')

const { at, signal, run, errno, lasts, trace, user } = JSON.parse(process.env.FAULT)
const { writeSync } = fs
const log = fs.openSync(trace, 'a')
const note = (entry) => writeSync(log, `${JSON.stringify(entry)}\n`)
const textOf = (value) =>
  value instanceof Uint8Array ? Buffer.from(value).toString('latin1') : value

if (user && process.getuid() === 0) {
  process.setgroups([])
  process.setgid(user)
  process.setuid(user)
}

const needSpace = 'mkdir mkdtemp write writeFile appendFile copyFile link symlink'.split(' ')
const others = 'rename rm rmdir chmod ftruncate'.split(' ')
let [count, depth, hasStruck] = [0, 0, false]

function before(call, args) {
  note({ call, args: args.map(textOf) })
  const isNow = ++count === at || (call === at && !hasStruck)
  hasStruck ||= isNow
  if (isNow && signal) process.kill(process.pid, signal)
  if (isNow && run) {
    // The other process must not meet the same fault, or each would start the next.
    const env = { ...process.env, FAULT: JSON.stringify({ trace: '/dev/null' }) }
    const options = { env, encoding: 'utf8' }
    const { status, stdout } = childProcess.spawnSync(process.execPath, run, options)
    note({ other: { status, stdout } })
  }
  if (errno && (lasts ? hasStruck && needSpace.includes(call) : isNow)) {
    throw Object.assign(new Error(`${errno}: ${call}`), { code: errno, syscall: call })
  }
}

for (const call of [...needSpace, ...others]) {
  const real = fs[`${call}Sync`]
  fs[`${call}Sync`] = (...args) => {
    // Node builds some of these on others, and prints with one.
    if (depth === 0 && args[0] !== 1 && args[0] !== 2) before(call, args)
    depth++
    try {
      return real(...args)
    } finally {
      depth--
    }
  }
}

const { copyFile } = fs.promises
fs.promises.copyFile = async (...args) => {
  before('copyFile', args)
  return copyFile(...args)
}

const { spawn } = childProcess
childProcess.spawn = (program, args, options) => {
  note({ child: [program, ...args] })
  return spawn(program, args, options)
}
syncBuiltinESMExports()
