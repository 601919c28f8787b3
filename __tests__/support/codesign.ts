import { readFileSync } from 'node:fs'
import { plist } from './builds.js'
import { runCli } from './run.js'

/** Runs the built `machseal codesign`. A last argument that is an object holds the run's options. */
export function codesign(...args) {
  const options = typeof args.at(-1) === 'object' ? args.pop() : {}
  return runCli(['codesign', ...args], options)
}

/** As `codesign`, for a step that must work. */
export async function done(...args) {
  const run = await codesign(...args)
  if (run.status !== 0) throw new Error(`Exit ${run.status}: ${run.stderr}`)
  return run
}

/** The `NAME=value` lines of `codesign -dvvvv`. */
export async function fieldsOf(path, ...more) {
  const { stderr } = await done('-dvvvv', path, ...more)
  return Object.fromEntries(stderr.split('\n').map((line) => line.split(/=(.*)/, 2)))
}

export const linesOf = (text) => text.split('\n').filter(Boolean)
export const sameFile = (left, right) => readFileSync(left).equals(readFileSync(right))
export const jit = plist({ 'com.apple.security.cs.allow-jit': true })
