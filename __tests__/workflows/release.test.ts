// @module-tag acceptance
import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { addFiles } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { cleanEnvironment, distFolder } from '../support/run.js'

const script = join(distFolder, '../.github/move-major-tag.sh')

function repository() {
  const [origin, cwd] = [tempFolder(), tempFolder()]
  const options = { cwd, env: cleanEnvironment({ HOME: cwd }), encoding: 'utf8', stdio: 'pipe' }
  const git = (...args) => execFileSync('git', args, options).trim()
  git('init', '--bare', origin)
  git('clone', origin, '.')
  git('config', 'user.name', 'test')
  git('config', 'user.email', 'test@example.com')

  /** Pushes a tagged commit, and runs the script on it. */
  function release(version, { stated = version, built = version } = {}) {
    addFiles(cwd, {
      'package.json': JSON.stringify({ version: stated }),
      'dist/cli.js': `console.log('${built}')`,
    })
    git('add', '.')
    git('commit', '-m', version)
    git('tag', '-a', '-m', version, `v${version}`)
    git('push', 'origin', `v${version}`)
    return { commit: git('rev-parse', 'HEAD'), ...spawnSync(script, [`v${version}`], options) }
  }
  return { release, commitOf: (tag) => git('ls-remote', 'origin', tag).split('\t')[0] }
}

test('the major tag follows the newest release of its line', () => {
  const { release, commitOf } = repository()
  expect(release('1.9.0').commit).toBe(commitOf('v1'))
  const ten = release('10.0.0')
  const newest = release('1.10.0')
  expect(release('1.9.1').status).toBe(0)
  expect([commitOf('v1'), commitOf('v10')]).toEqual([newest.commit, ten.commit])
})

test.each([
  [{ stated: '0.9.0' }, 'package.json says 0.9.0'],
  [{ built: '0.9.0' }, 'dist/ says 0.9.0'],
])('a release with %o moves nothing', (versions, message) => {
  const { release, commitOf } = repository()
  const { status, stderr } = release('1.0.0', versions)
  expect([status, commitOf('v1')]).toEqual([1, ''])
  expect(stderr).toContain(message)
})
