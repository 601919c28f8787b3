import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'rolldown'

async function bundleWorker() {
  const input = fileURLToPath(new URL('../src/system/worker.ts', import.meta.url))
  const dir = mkdtempSync(join(tmpdir(), 'machseal-worker-'))
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }))
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }')
  await build({ input, platform: 'node', output: { dir } })
  return pathToFileURL(join(dir, 'worker.js')).href
}

/**
 * Node 20 cannot start a worker from a .ts file. For tests, which run the source, this plug-in
 * bundles the worker into a temporary folder and points the pool at it.
 */
export function sourceWorker() {
  let url
  return {
    name: 'source-worker',
    enforce: 'pre',
    async transform(code, id) {
      if (!id.endsWith('/src/system/worker-pool.ts')) return undefined
      url ??= bundleWorker()
      return { code: code.replace("'./worker.js'", JSON.stringify(await url)), map: null }
    },
  }
}
