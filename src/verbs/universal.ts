import { mayReplaceFiles } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export const universal = verb({
  command: 'universal',
  operand: 'PATHS',
  summary: 'Merge programs or apps of different architectures into one',
  writes: true,
  examples: [
    'arm64/tool x86_64/tool --output tool',
    'arm64/Demo.app x64/Demo.app --output Demo.app',
  ],
  options: ['output'],
  help: {
    output:
      'The universal program or app to write, or a .zip or .tar.gz to pack it in. Of plain Mach-O files, it may be one of the inputs. Required.',
  },
  safeguards: mayReplaceFiles,
  load: async () => (await import('./work/universal.js')).universal,
  render: withVerdict,
})
