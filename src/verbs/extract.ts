import { makesNewFiles } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export const extract = verb({
  command: 'extract',
  operand: 'PATH',
  summary: 'Take the files out of a disk image, a package, a XIP or an archive',
  writes: true,
  examples: ['Demo.dmg --output files/'],
  options: ['output'],
  help: {
    output: 'The folder to write into. Required.',
  },
  safeguards: makesNewFiles,
  load: async () => (await import('../release/extracting.js')).extract,
  render: withVerdict,
})
