import { mayReplaceFiles } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export const universal = verb({
  command: 'universal',
  operand: 'PATHS',
  summary: 'Join Mach-O files of different architectures into one',
  writes: true,
  examples: ['arm64/tool x86_64/tool --output tool'],
  options: ['output'],
  help: {
    output: 'The universal file to write, which may be one of the inputs. Required.',
  },
  safeguards: mayReplaceFiles,
  load: async () => (await import('./work/universal.js')).universal,
  render: withVerdict,
})
