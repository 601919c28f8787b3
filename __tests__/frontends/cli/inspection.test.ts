import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sign } from '../../../src/index.js'
import { adHoc, developerId, identityPem } from '../../support/apple.js'
import { appBundle, demoApp, demoTool, fileWith, plist } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { authority } from '../../support/notary.js'
import { cleanEnvironment, distFolder, runAction, runCli } from '../../support/run.js'

test('the page says who signed what, and that nothing is verified', async () => {
  const { signing, trusting, teamId } = await developerId()
  const app = demoApp({ 'Contents/Helpers/H.app': appBundle('H') })
  const entitlements = fileWith('e.plist', plist({ 'com.apple.security.cs.allow-jit': true }))
  await sign(app, { ...signing, entitlements })
  const { status, stdout } = await runCli(['inspect', app, '--apple-root', trusting.appleRoot[0]])
  expect(status).toBe(0)
  for (const line of [
    /Signature +signed by Developer ID Application/,
    new RegExp(`Team +${teamId}`),
    /Signed at .* by its own clock, no timestamp/,
    /Hardened +yes/,
    /Entitlements +com.apple.security.cs.allow-jit/,
    /Ticket +not stapled/,
    /─ Contents\/Helpers\/H.app +same signer, no timestamp, hardened/,
    /^Not verified/m,
  ]) {
    expect(stdout).toMatch(line)
  }
  expect((await runCli(['inspect', app])).stdout).toMatch(/Certificate +not from Apple/)
})

test('a pipe gets the exact bytes of a part', async () => {
  const tool = demoTool()
  await sign(tool, adHoc)
  const args = ['inspect', tool, '--part', 'code-directory']
  const piped = execFileSync(process.execPath, [join(distFolder, 'cli.js'), ...args], {
    env: cleanEnvironment(),
  })
  const output = join(tempFolder(), 'new/directory')
  expect((await runCli([...args, '--output', output])).status).toBe(0)
  expect(piped).toEqual(readFileSync(output))
  expect(readFileSync(tool).includes(piped)).toBe(true)
  expect(piped.readUInt32BE(4)).toBe(piped.length)
})

test('diff exits 1, and the action lists the difference', async () => {
  const [a, b] = [demoTool(), demoTool()]
  await sign(a, { ...adHoc, identifier: 'one' })
  await sign(b, { ...adHoc, identifier: 'two' })
  expect((await runCli(['diff', a, a])).status).toBe(0)
  const run = await runAction({ command: 'diff', path: `${a}\n${b}` })
  expect(run.status).toBe(1)
  expect(run.stdout).toContain('  identifier (arm64)\n    A: one\n    B: two\n')
  expect(run.stdout).toMatch(/^::error.*The signatures differ/m)
  expect(run.summary).toContain('<td>identifier</td><td>one</td><td>two</td>')
})

test('names from a file reach no terminal, log or summary as they are', async () => {
  const odd = 'odd\u001b[2J\u009b\u202e\u200f\n::notice::x ##[group]<img>'
  const { signing } = await developerId()
  const leaf = (await authority()).issueLeaf('developer-id-application', { name: odd })
  const entitlements = fileWith('e.plist', plist({ ':': '\n::notice::x\n', '\u202e': true }))
  const tool = demoTool()
  await sign(tool, { ...signing, certificate: identityPem(leaf), identifier: odd, entitlements })
  const plain = demoTool()
  await sign(plain, adHoc)
  const runs = await Promise.all([
    runCli(['inspect', tool, '--verbose']),
    runCli(['inspect', tool, '--json']),
    runAction({ command: 'inspect', path: tool }),
    runAction({ command: 'inspect', path: tool, part: 'entitlements' }),
    runAction({ command: 'diff', path: `${plain}\n${tool}` }),
  ])
  for (const { stdout, stderr, summary = '' } of runs) {
    expect(stdout).toContain('notice')
    const all = stdout + stderr + summary
    expect(all).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}|##\[|^\s*::(?!error title=machseal::)/mu)
    expect(summary).not.toContain('<img')
  }
  expect(runs[1].json.items[0].slices[0].identifier).toBe(odd)
})
