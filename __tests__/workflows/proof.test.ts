// @module-tag acceptance
// Runs the signing job of the proof as the workflow file has it, with stand-ins for Apple.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { identityPem, standIns } from '../support/apple.js'
import { tempFolder } from '../support/context.js'
import { authority } from '../support/notary.js'
import { program } from '../support/outside.js'
import { cleanEnvironment, distFolder, runAction, runCli } from '../support/run.js'

const root = join(distFolder, '..')
const { steps } = parse(readFileSync(join(root, '.github/workflows/proof.yml'), 'utf8')).jobs.sign

async function runJob(cwd, env, secrets) {
  const expand = (value) =>
    String(value).replace(/\$\{\{ secrets\.(\w+) \}\}/g, (_, name) => secrets[name] ?? '')
  for (const step of steps) {
    if (step.run)
      execFileSync('bash', ['-c', step.run], { cwd, env: cleanEnvironment(), stdio: 'pipe' })
    if (step.uses !== './') continue
    const inputs = Object.entries(step.with).map(([name, value]) => [name, expand(value)])
    const { status, stdout } = await runAction(Object.fromEntries(inputs), { cwd, env })
    expect(status, `${step.name}: ${stdout.match(/^::error.*/gm)}`).toBe(0)
  }
}

test('the proof signs all that the Mac is to judge', { timeout: 600_000 }, async (t) => {
  program(t, 'openssl')
  const cwd = tempFolder()
  for (const name of ['.github', 'fixtures']) {
    cpSync(join(root, name), join(cwd, name), { recursive: true })
  }
  const { env: all, options } = await standIns()
  const env = Object.fromEntries(
    Object.entries(all).filter(([name]) => /_(URL|APPLE_ROOT|POLL_INTERVAL)$/.test(name)),
  )
  await runJob(cwd, env, {
    DEVELOPER_ID_P12: options.certificate,
    INSTALLER_P12: identityPem((await authority()).installer),
    NOTARY_KEY: options.apiKey,
    NOTARY_KEY_ID: options.apiKeyId,
    NOTARY_ISSUER: options.apiIssuer,
  })

  const out = join(cwd, 'proof/out')
  const containers = ['Demo.dmg', 'Demo.pkg', 'Demo.zip']
  const tools = ['tool-old', 'tool-plist', 'tool-universal']
  // The artifact is this folder, so no key may be in it.
  expect(
    Object.fromEntries(readdirSync(out).map((kind) => [kind, readdirSync(join(out, kind))])),
  ).toEqual({
    'ad-hoc': ['Demo.app'],
    notarized: containers,
    throwaway: [
      ...containers,
      'Licensed.dmg',
      'Merged.tar.gz',
      'Product.pkg',
      'root.crt',
      ...tools,
    ],
  })
  const machseal = async (...args) => (await runCli([...args, '--json'], { cwd: out, env })).json
  expect(await machseal('verify', 'notarized/*', '--stapled')).toMatchObject({ ok: true })
  const unnotarized = ['ad-hoc/Demo.app', 'throwaway/*.{dmg,pkg,zip,gz}', 'throwaway/tool-*']
  expect(await machseal('verify', ...unnotarized)).toMatchObject({ ok: true })

  // Only the notary would mind these, so the app will start.
  const { findings } = await machseal('check', 'throwaway/*.{dmg,pkg,zip,gz}')
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(['not-developer-id']))

  for (const container of containers) {
    const files = tempFolder()
    await machseal('extract', `throwaway/${container}`, '--output', files)
    const contents = ['.', 'com.example.demo.pkg/Payload']
      .map((folder) => join(files, folder, 'Demo.app/Contents'))
      .find(existsSync)
    expect(readlinkSync(join(contents, 'Frameworks/Greet.framework/Versions/Current'))).toBe('A')
    expect(statSync(join(contents, 'MacOS/Demo')).mode & 0o777).toBe(0o755)
  }
})
