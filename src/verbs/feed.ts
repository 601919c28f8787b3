import { namesOf } from '../options/option.js'
import { feedOptions, updateKeyOptions } from '../options/publishing.js'
import { hasDryRun } from '../options/safeguards.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export const feed = verb({
  command: 'feed',
  operand: 'PATHS',
  summary: 'Write update feeds and checksums for files that are released already',
  writes: true,
  examples: [
    'out/Demo.dmg --feed sparkle --sparkle-key sparkle.key --download-url https://example.com/v{version}',
    'out/ --checksums out/SHA256SUMS',
  ],
  options: [
    ...namesOf(feedOptions),
    ...namesOf(updateKeyOptions),
    'credentialsFrom',
    'signingTime',
    'allow',
    'dryRun',
  ],
  help: {
    signingTime: 'The date of the release in the feeds. Default: now.',
  },
  safeguards: hasDryRun,
  load: async () => (await import('./work/feed.js')).feed,
  render: withVerdict,
})
