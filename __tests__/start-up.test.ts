// Node compiles every byte of a chunk that it loads, and that is much of the time that signing a
// small tool takes. If a test here fails, put the new code behind `import()`, or mend the groups in
// scripts/bundle.mjs. Raise a limit only for code that every such run needs.

import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { developerId, standIns } from './support/apple.js'
import { demoApp, demoTool, fileWith } from './support/builds.js'
import { distFolder, runNode } from './support/run.js'

/** The debugger tells a new session of every script that has been compiled. */
const listScripts = `process.on('exit', () => {
  const session = new (require('node:inspector').Session)()
  const urls = []
  session.connect()
  session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url))
  session.post('Debugger.enable')
  require('node:fs').writeSync(1, JSON.stringify(urls.filter((url) => url.endsWith('.js'))))
})`

async function chunksLoadedBy(...args) {
  const preload = fileWith('list-scripts.cjs', listScripts)
  const run = await runNode(['--require', preload, join(distFolder, 'cli.js'), ...args])
  expect(run.status, run.stderr).toBe(0)
  const urls = JSON.parse(run.stdout.slice(run.stdout.lastIndexOf('["')))
  return urls.map((url) => basename(url, '.js'))
}

async function withCertificate(timestampUrl = 'none') {
  const { certificate, appleRoot } = (await developerId()).signing
  const identity = fileWith('id.pem', certificate[0])
  return ['--certificate', identity, '--apple-root', appleRoot[0], '--timestamp-url', timestampUrl]
}

const always = ['cli', 'rolldown-runtime', 'core', 'options']
const adHoc = [...always, 'verifying', 'signing']
const certified = [...adHoc, 'cms-reading', 'cms-writing']

test.for([
  ['--version', always, 245, async () => ['--version']],
  ['sign --ad-hoc', adHoc, 770, async () => ['sign', demoApp(), '--ad-hoc']],
  [
    'sign of a tool',
    certified,
    840,
    async () => ['sign', demoTool(), ...(await withCertificate())],
  ],
  [
    'sign with a timestamp',
    [...certified, 'http'],
    1290,
    async () => {
      const { timestampUrl } = (await standIns()).signing
      return ['sign', demoTool(), ...(await withCertificate(timestampUrl))]
    },
  ],
  [
    'sign of an app',
    [...certified, 'keys-finder'],
    850,
    async () => ['sign', demoApp(), ...(await withCertificate())],
  ],
])('%s loads only what it needs', async ([, expected, mostKilobytes, args]) => {
  const chunks = await chunksLoadedBy(...(await args()))
  expect(chunks.toSorted()).toEqual(expected.toSorted())
  const code = chunks.map((name) => readFileSync(join(distFolder, `${name}.js`), 'utf8')).join('')
  expect(code.length / 1000).toBeLessThan(mostKilobytes)
  // One such character makes V8 hold a whole chunk as UTF-16.
  expect(code.match(/.{0,40}[\u0080-\uffff]/)?.[0]).toBeUndefined()
})
