// Runs `sign` in a process of its own, which may give up root or be killed at a chosen moment.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { sign } from './scene.js'

const { input, output, killAt, user } = JSON.parse(process.argv[2])
if (user) {
  process.setgroups([])
  process.setgid(user)
  process.setuid(user)
}

let calls = 0
for (const name of ['mkdirSync', 'renameSync', 'linkSync', 'writeSync', 'rmSync', 'rmdirSync']) {
  const real = fs[name]
  fs[name] = (...args) => {
    if (++calls === killAt) process.kill(process.pid, 'SIGKILL')
    return real(...args)
  }
}
syncBuiltinESMExports()

await sign(input, output).catch(({ code, message, path }) => {
  console.log(JSON.stringify({ code, message, path }))
})
