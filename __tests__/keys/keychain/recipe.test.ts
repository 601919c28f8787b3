// @module-tag acceptance
// The manual's steps for a runner, with stand-ins for the Mac's commands.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { addFiles, link } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { program } from '../../support/outside.js'
import { distFolder } from '../../support/run.js'

const read = (name) => readFileSync(join(distFolder, '..', name), 'utf8')
const script = (body) => ({ bytes: `#!/bin/sh\n${body}\n`, mode: 0o755 })

test('admits the Node that runs the action, and not the one on the PATH', (t) => {
  const recipe = read('docs/keys.md')
    .split('```')
    .find((block) => block.includes('set-key-partition-list'))
  const [, using] = /using: (\w+)/.exec(read('action.yml'))
  const runner = addFiles(tempFolder(), {
    'a runner/bin/Runner.Worker': '',
    [`a runner/externals/${using}/bin/node`]: 'TeamIdentifier=OFRUNNER\n',
  })
  const PATH = addFiles(tempFolder(), {
    node: { bytes: 'TeamIdentifier=OFPATH\n', mode: 0o755 },
    ps: script(
      `[ "$*" = "-o comm= -p ${process.pid}" ] && echo '${runner}/a runner/bin/Runner.Worker'`,
    ),
    codesign: script('cat "$2" >&2'),
    security: script('echo "$*"'),
    ...Object.fromEntries(['cat', 'dirname', 'sed'].map((name) => [name, link(program(t, name))])),
  })
  const printed = execFileSync(program(t, 'bash'), ['--norc', '-ec', recipe.replace(/^sh/, '')], {
    env: { PATH },
  })
  expect(String(printed)).toContain('-S apple-tool:,apple:,teamid:OFRUNNER ')
})
