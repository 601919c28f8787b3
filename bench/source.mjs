// The parts of src/ that the benchmark makes its inputs and services with. Node 20 cannot import
// TypeScript, so they are bundled first.
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'

export async function load(path) {
  const input = fileURLToPath(new URL(`../src/${path}`, import.meta.url))
  const { output } = await build({
    input,
    platform: 'node',
    write: false,
    output: { codeSplitting: false },
  })
  const code = output[0].code.replaceAll('import.meta.url', JSON.stringify(import.meta.url))
  return import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`)
}

export const { createAuthority } = await load('rehearsal/authority.ts')
