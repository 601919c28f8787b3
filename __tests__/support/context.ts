import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { HttpClient } from '../../src/system/http.js'
import { Scratch } from '../../src/system/run.js'

const cleanups = []
afterAll(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup()
})

/** A real context that records its events and secrets. It lasts until the test file ends. */
export function testContext(overrides = {}) {
  const events = []
  const secrets = []
  const host = {
    signal: new AbortController().signal,
    env: {},
    cwd: process.cwd(),
    now: () => new Date(),
    report: (event) => events.push(event),
    secret: (value) => secrets.push(value),
    ...overrides,
  }
  const client = new HttpClient(host)
  const scratch = new Scratch()
  cleanups.push(
    () => client.close(),
    () => scratch.remove(),
  )
  return {
    ...host,
    http: (call) => client.call(call),
    scratch: () => scratch.create(),
    scratchFolder: () => scratch.createFolder(),
    packed: { pieces: new Map(), bytes: 0, pageDigests: new WeakMap() },
    events,
    secrets,
  }
}

/** An empty folder that lasts until the test file ends. */
export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'machseal-test-')))
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
