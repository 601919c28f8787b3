import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { acceptance, program } from '../support/outside.js'
import { appExamples } from './examples/app.js'
import { feedExamples } from './examples/feeds.js'
import { keyExamples } from './examples/keys.js'
import { mergingExamples } from './examples/merging.js'
import { remoteExamples } from './examples/remote.js'
import { sparkleExamples } from './examples/sparkle.js'
import { stageExamples } from './examples/stages.js'
import { startExamples } from './examples/start.js'
import { pages, read, sectionsOf } from './pages.js'
import { openScene } from './scene.js'

/** These have tests of their own, or are about working on machseal. */
const elsewhere = /\/(recipes|migrating|architecture|releasing)\.md$/

/** By `PAGE#ANCHOR`. Each gets a scene, and the blocks of that section. */
const examples = {
  ...startExamples,
  ...appExamples,
  ...mergingExamples,
  ...stageExamples,
  ...sparkleExamples,
  ...feedExamples,
  ...keyExamples,
  ...remoteExamples,
}

const sections = new Map(
  pages
    .filter((page) => !elsewhere.test(page))
    .flatMap((page) =>
      [...sectionsOf(read(page))]
        .filter(([, blocks]) => blocks.length > 0)
        .map(([anchor, blocks]) => [`${page.replace('docs/', '')}#${anchor}`, blocks]),
    ),
)

test('every section with a block has an example, and no other', () => {
  expect(Object.keys(examples).sort()).toEqual([...sections.keys()].sort())
})

test('actionlint accepts each whole workflow', acceptance, (t) => {
  const workflows = [...sections.values()].flat().filter(({ text }) => /^jobs:/m.test(text))
  expect(workflows).not.toEqual([])
  for (const { text } of workflows) {
    const run = spawnSync(program(t, 'actionlint'), ['-'], { input: text, encoding: 'utf8' })
    expect(run).toMatchObject({ status: 0, stdout: '' })
  }
})

// Several share the processor at a time.
test.concurrent.for(Object.keys(examples))(
  '%s',
  { ...acceptance, timeout: 600_000 },
  async (name, t) => {
    const scene = await openScene(t)
    const blocks = sections.get(name)
    await examples[name](scene, blocks, sections)
    expect(blocks.filter((block) => !scene.covered.has(block))).toEqual([])
  },
)
