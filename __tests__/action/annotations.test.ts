import { expect, test } from 'vitest'
import { demoTool } from '../support/builds.js'
import { runAction } from '../support/run.js'

test('an annotation names inputs, not flags', async () => {
  const { stdout } = await runAction({ command: 'sign', path: demoTool(), certificate: '' })
  expect(stdout).toMatch(/^::error.*Set certificate, or ask for ad-hoc/m)
})
