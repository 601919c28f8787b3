// A reader's folder, with the fixtures and credentials under the names that the manual gives them.
import { execFile, execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { appleTrust } from '../../src/pki/trust.js'
import { startServices } from '../../src/rehearsal/services.js'
import { notaryJudge } from '../../src/rehearsal/verdict.js'
import { identityPem } from '../support/apple.js'
import { addFiles, binary, demoApp, fileWith, link } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { issuers, pem } from '../support/keys/certificates.js'
import { authority } from '../support/notary.js'
import { program } from '../support/outside.js'
import { cleanEnvironment, distFolder, runNode } from '../support/run.js'
import { root } from './pages.js'
import { fitSchema } from './validator.js'

export const machseal = createRequire(import.meta.url)(join(distFolder, 'index.js'))
export const password = 'an-example-password'
export const script = (body) => ({ bytes: `#!/bin/sh\n${body}\n`, mode: 0o755 })
export const keyPem = (key) => key.export({ type: 'pkcs8', format: 'pem' })

/** An example finds no other program, so none can reach a registry or a cloud. */
const tools = ['bash', 'base64', 'cat', 'cp', 'gzip', 'mkdir', 'openssl', 'tar']

export function p12Of(t, credentials) {
  const file = fileWith('id.pem', identityPem(credentials))
  const args = ['pkcs12', '-export', '-in', file, '-passout', `pass:${password}`]
  return execFileSync(program(t, 'openssl'), args)
}

function programsFolder(t) {
  const folder = join(tempFolder(), 'bin')
  mkdirSync(folder)
  for (const name of tools) symlinkSync(program(t, name), join(folder, name))
  return addFiles(folder, {
    node: link(process.execPath),
    machseal: link(join(distFolder, 'cli.js')),
    npx: script('[ "$1" = machseal ] && exec "$@"'),
  })
}

export async function openScene(t) {
  const pki = await authority()
  // As Apple's are built in, with their intermediates.
  const anchors = [...pki.application.chain.slice(1), ...issuers]
  const context = testContext()
  const judge = notaryJudge({ trust: async () => appleTrust(anchors) }, context)
  const services = await startServices({ authority: pki, judge, context })
  t.onTestFinished(() => services.close())
  const { urls, apiKey } = services

  const bin = programsFolder(t)
  const cwd = addFiles(join(demoApp(), '..'), {
    tool: binary('tool-universal'),
    'id.p12': p12Of(t, pki.application),
    'AuthKey.p8': keyPem(apiKey.key),
    'node_modules/machseal': link(root),
  })
  const machine = cleanEnvironment({
    PATH: bin,
    HOME: tempFolder(),
    TMPDIR: tempFolder(),
    // Whatever host an example names, it gets no further than this closed port.
    HTTP_PROXY: 'http://127.0.0.1:1',
    HTTPS_PROXY: 'http://127.0.0.1:1',
    NO_PROXY: '127.0.0.1',
    MACHSEAL_TIMESTAMP_URL: urls.timestampUrl,
    MACHSEAL_NOTARY_URL: urls.notaryUrl,
    MACHSEAL_S3_URL: urls.s3Url,
    MACHSEAL_TICKET_URL: urls.ticketUrl,
    MACHSEAL_APPLE_ROOT: fileWith('roots.pem', anchors.map(pem).join('')),
    MACHSEAL_POLL_INTERVAL: '0.01',
  })
  const placeholders = { KEY_ID: apiKey.id, ISSUER: apiKey.issuer, PASSWORD: password }
  const covered = new Set()

  const scene = {
    t,
    pki,
    services,
    cwd,
    /** The variables that a workflow has too. */
    machine,
    /** Those of a reader's shell. */
    shell: { MACHSEAL_CERTIFICATE_PASSWORD: password },
    covered,
    path: (name) => join(cwd, name),
    bytes: (name) => readFileSync(join(cwd, name)),
    add: (files) => addFiles(cwd, files),
    install: (programs) => addFiles(bin, programs),

    /** The text of a block, which now counts as covered. Each of `swaps` must be found in it. */
    take(block, language, swaps = {}) {
      expect(block.language).toBe(language)
      covered.add(block)
      const text = block.text.replace(/\b(KEY_ID|ISSUER|PASSWORD)\b/g, (word) => placeholders[word])
      return Object.entries(swaps).reduce((sofar, [from, to]) => {
        expect(sofar).toContain(from)
        return sofar.replaceAll(from, to)
      }, text)
    },

    /** `done` resolves to the exit status and all the output, and `said` to a match in that. */
    start(commands, { env = scene.shell, cwd: folder = cwd } = {}) {
      const args = ['-e', '-o', 'pipefail', '-c', commands]
      const child = execFile(join(bin, 'bash'), args, { cwd: folder, env: { ...machine, ...env } })
      child.stdin.end()
      t.onTestFinished(() => void child.kill())
      let output = ''
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          output += text
        })
      }
      return {
        done: new Promise((resolve) => child.on('close', (status) => resolve({ status, output }))),
        async said(pattern) {
          await t.expect.poll(() => output, { timeout: 120_000 }).toMatch(pattern)
          return pattern.exec(output)
        },
      }
    },

    async run(commands, { status = 0, ...options } = {}) {
      const ended = await scene.start(commands, options).done
      expect(ended.status, `${commands}\n${ended.output}`).toBe(status)
      return ended.output
    },

    sh: (block, swaps) => scene.run(scene.take(block, 'sh', swaps)),

    /** For another vendor's commands, which need its cloud or a Mac. */
    async parseOnly(block) {
      const text = scene.take(block, 'sh')
      expect(text).not.toContain('machseal')
      await scene.run(`set -n\n${text}`)
    },

    /** A `console` block: its command must print the lines that follow it. */
    async session(block, status = 0) {
      const [command, ...lines] = scene.take(block, 'console').split('\n')
      expectLines(await scene.run(command.replace(/^\$ /, ''), { status }), lines)
    },

    async js(block, prelude = '') {
      scene.add({ 'example.mjs': `${prelude}\n${scene.take(block, 'js')}` })
      const run = await runNode(['example.mjs'], { cwd, env: { ...machine, ...scene.shell } })
      expect(run).toMatchObject({ status: 0, stderr: '' })
      return run.stdout
    },

    config(block) {
      const text = scene.take(block, 'yaml')
      expect(fitSchema(t, [parse(text)])).toEqual([true])
      scene.add({ 'machseal.yml': text })
    },

    /** The built library, for setting up and for judging. */
    call: (name, path, options) =>
      machseal[name](scene.path(path), { env: { ...machine, ...scene.shell }, ...options }),

    sign: (path, options) =>
      scene.call('sign', path, { certificate: scene.path('id.p12'), ...options }),

    /** Resolves to the first slice of the item whose path ends in `ending`. */
    async expectSigned(path, { ending = '', ...demands } = {}) {
      const { findings, items } = await scene.call('verify', path, demands)
      expect(findings).toEqual([])
      const item = items.find(({ path, slices }) => path.endsWith(ending) && slices.length > 0)
      expect(item.slices[0].signature).not.toMatch(/ad-hoc|linker/)
      return item.slices[0]
    },

    expectReleased: (path) => scene.expectSigned(path, { stapled: true }),
  }
  return scene
}

/** A line of `…` stands for any others. */
export function expectLines(output, lines) {
  const shown = lines.filter((line) => !/^\s*…?$/.test(line))
  expect(output.split('\n')).toEqual(expect.arrayContaining(shown))
}
