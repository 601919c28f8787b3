import { spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { tempFolder } from './context.js'

export const distFolder = fileURLToPath(new URL('../../dist', import.meta.url))

/** Nothing listens on port 1, and no test can be given it. */
const nowhere = 'http://127.0.0.1:1'

/** Only what Node needs, with every service out of reach. A value of undefined removes a name. */
export function cleanEnvironment(env = {}) {
  const needed = Object.entries(process.env).filter(([name]) =>
    /^(PATH|HOME|TMPDIR|TEMP|TMP|SYSTEMROOT)$/i.test(name),
  )
  return {
    ...Object.fromEntries(needed),
    MACHSEAL_TIMESTAMP_URL: nowhere,
    MACHSEAL_NOTARY_URL: nowhere,
    MACHSEAL_S3_URL: nowhere,
    MACHSEAL_TICKET_URL: nowhere,
    MACHSEAL_OCSP_URL: nowhere,
    ...env,
  }
}

function jsonIn(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * Resolves to `{ status, signal, stdout, stderr, json }`; `json` is set if all of stdout is JSON.
 * `onStart` gets the child, to watch or signal it. The default `cwd` is an empty folder.
 */
export function runNode(args, { env, cwd = tempFolder(), onStart } = {}) {
  const node = process.env.MACHSEAL_TEST_NODE || process.execPath
  const stdio = ['ignore', 'pipe', 'pipe']
  const child = spawn(node, args, { cwd, env: cleanEnvironment(env), stdio })
  const text = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      text[name] += chunk
    })
  }
  onStart?.(child)
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      resolve({ status, signal, ...text, json: jsonIn(text.stdout) })
    })
  })
}

/** Runs the built command. `entry` names another copy of it. */
export function runCli(args, { entry = join(distFolder, 'cli.js'), ...options } = {}) {
  return runNode([entry, ...args], options)
}

/** Runs the built action as a runner does. The run also has `outputs`, by name, and `summary`. */
export async function runAction(
  inputs,
  { entry = join(distFolder, 'action.js'), env, ...options } = {},
) {
  const folder = tempFolder()
  const files = { GITHUB_OUTPUT: join(folder, 'output'), GITHUB_STEP_SUMMARY: join(folder, 'page') }
  for (const file of Object.values(files)) writeFileSync(file, '')
  const variables = Object.entries(inputs).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value),
  ])
  const run = await runNode([entry], {
    ...options,
    env: {
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      RUNNER_TEMP: folder,
      ...files,
      ...Object.fromEntries(variables),
      ...env,
    },
  })
  const written = readFileSync(files.GITHUB_OUTPUT, 'utf8')
  const outputs = [...written.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2$/gms)]
  return Object.assign(run, {
    outputs: Object.fromEntries(outputs.map(([, name, , value]) => [name, value])),
    summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
  })
}
