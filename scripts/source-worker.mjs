import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { build } from 'rolldown'

async function bundleWorker(name) {
  const input = fileURLToPath(new URL(`../src/system/${name}.ts`, import.meta.url))
  const dir = mkdtempSync(join(tmpdir(), 'machseal-worker-'))
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }))
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }')
  await build({ input, platform: 'node', output: { dir } })
  return pathToFileURL(join(dir, `${name}.js`)).href
}

/** Node 20 cannot start a .ts worker, so in tests each pool gets one bundled from today's source. */
export function sourceWorker() {
  const urls = {}
  return {
    name: 'source-worker',
    enforce: 'pre',
    async transform(code, id) {
      const [call, name] = /new URL\('\.\/([\w-]*worker)\.js'/.exec(code) ?? []
      if (!call || !id.includes('/src/system/')) return undefined
      urls[name] ??= bundleWorker(name)
      return { code: code.replace(call, `new URL(${JSON.stringify(await urls[name])}`), map: null }
    },
  }
}
