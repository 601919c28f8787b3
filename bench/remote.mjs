// Remote signing through the built command, all on loopback: many jobs at once, and many libraries
// through a signer that is 50 ms away. It needs `npm run bundle` and openssl.
// An argument, such as `libraries`, picks the cases whose title holds it.

import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { startIssuer } from '../__tests__/support/oidc-issuer.mjs'

const jobs = 50
const libraries = 200
const roundTripMilliseconds = 50

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'machseal-bench-'))
const issuer = await startIssuer()
const env = { ...issuer.env, MACHSEAL_REMOTE_SECRET: 'a secret for this benchmark only' }
const holding = ['--certificate', 'certificate.pem', '--key', 'key.pem']
const children = []

function start(...args) {
  const options = { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] }
  const child = spawn(process.execPath, [join(root, 'dist/cli.js'), ...args], options)
  children.push(child)
  let text = ''
  child.stderr.on('data', (chunk) => {
    text += chunk
  })
  const done = once(child, 'close').then(([status]) => {
    if (status !== 0 && !child.killed) throw new Error(`${args[0]} ended with ${status}:\n${text}`)
  })
  const said = (pattern) =>
    new Promise((resolve) => {
      child.stderr.on('data', function look() {
        const [, found] = pattern.exec(text) ?? []
        if (found) resolve(found, child.stderr.off('data', look))
      })
    })
  return { done, said: (pattern) => Promise.race([said(pattern), done]) }
}

/** A port that leads to `target.port`, and holds every byte for half the round trip each way. */
async function distantPort(target) {
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: target.port, noDelay: true })
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const later = (act) => sleep(roundTripMilliseconds / 2).then(act)
      from.on('data', (chunk) => later(() => to.write(chunk)))
      from.on('end', () => later(() => to.end())).on('error', () => to.destroy())
    }
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return server.address().port
}

function startService(verb, ...args) {
  return start('remote', verb, '--listen', '127.0.0.1:0', ...args).said(/Listening on (\S+)\n/)
}

function startServer(audience) {
  const allow = [{ repository: 'acme/app', ref: '*', event: 'push', identifiers: '*' }]
  const policy = join(mkdtempSync(join(folder, 'policy-')), 'policy.json')
  writeFileSync(policy, JSON.stringify({ version: 1, issuer: issuer.url, audience, allow }))
  return startService('serve', '--policy', policy, ...holding)
}

function newApp(libraryCount) {
  const app = join(mkdtempSync(join(folder, 'job-')), 'Demo.app')
  cpSync(join(root, 'fixtures/Demo.app'), app, { recursive: true })
  for (let count = 1; count < libraryCount; count++) {
    cpSync(
      join(root, 'fixtures/bin/libgreet.dylib'),
      join(app, `Contents/Frameworks/lib${count}.dylib`),
    )
  }
  return app
}

const signing = (app, ...args) => start('sign', app, '--timestamp-url', 'none', ...args)
const direct =
  (...args) =>
  (apps) =>
    Promise.all(apps.map((app) => signing(app, ...args).done))

/** Every job is waiting on the relay before the first lender starts. Gives when the first paired. */
const lent = (jobUrl, lenderUrl) => async (apps) => {
  const waiting = apps.map((app) => signing(app, '--key', jobUrl))
  const joinStrings = await Promise.all(waiting.map((job) => job.said(/remote sign (\S+) /)))
  const lenders = joinStrings.map((text) =>
    start('remote', 'sign', text, '--relay', lenderUrl, '--yes', ...holding),
  )
  const pairing = waiting[0].said(/(Paired)/).then(() => performance.now())
  const [pairedAt] = await Promise.all([
    pairing,
    ...[...waiting, ...lenders].map(({ done }) => done),
  ])
  return { pairedAt }
}

/** Prints the median time from the first process's start to the last one's end. */
async function measure(title, runs, makeApps, sign) {
  if (!title.includes(process.argv[2] ?? '')) return
  const [seconds, sincePairing] = [[], []]
  for (let run = 0; run < runs; run++) {
    const apps = makeApps()
    const began = performance.now()
    const { pairedAt } = await sign(apps)
    seconds.push((performance.now() - began) / 1000)
    if (pairedAt && apps.length === 1) sincePairing.push((performance.now() - pairedAt) / 1000)
    await start('verify', ...apps).done
  }
  const median = (all) => `${all.sort((a, b) => a - b)[runs >> 1].toFixed(2)} s`
  const afterPairing =
    sincePairing.length > 0 ? `, of which ${median(sincePairing)} after pairing` : ''
  console.log(`| ${title} | ${median(seconds)}${afterPairing} |`)
}

try {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=Bench -addext extendedKeyUsage=codeSigning -out certificate.pem -keyout key.pem'
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' })
  const [relay, server] = await Promise.all([startService('relay'), startServer()])
  const farRelay = `ws://127.0.0.1:${await distantPort(new URL(relay))}`
  const target = {}
  const farServer = `http://127.0.0.1:${await distantPort(target)}`
  target.port = new URL(await startServer(farServer)).port

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`)
  console.log('| Case | Time |\n| --- | --- |')
  const large = () => [newApp(libraries)]
  const away = `${roundTripMilliseconds} ms away`
  await measure(`${libraries} libraries, local key`, 5, large, direct(...holding))
  await measure(`${libraries} libraries, server ${away}`, 5, large, direct('--key', farServer))
  await measure(`${libraries} libraries, lender ${away}`, 5, large, lent(farRelay, relay))
  const many = () => Array.from({ length: jobs }, () => newApp(1))
  await measure(`${jobs} jobs at once, one server`, 1, many, direct('--key', server))
  await measure(`${jobs} jobs and their lenders at once, one relay`, 1, many, lent(relay, relay))
} finally {
  for (const child of children) child.kill()
  issuer.close()
  rmSync(folder, { recursive: true, force: true })
}
