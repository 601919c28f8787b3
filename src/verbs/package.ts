import { appOptions } from '../options/app.js'
import { namesOf } from '../options/option.js'
import { packagingOptions } from '../options/packaging.js'
import { withVerdict } from './render/result.js'
import { verb } from './verb.js'

export const buildPackage = verb({
  command: 'package',
  operand: 'PATHS',
  summary: 'Build an unsigned app, disk image, installer package or archive',
  writes: true,
  examples: [
    'Demo.app --format dmg',
    'Demo.app --output Demo.dmg --background window.png --icon-position Demo.app=160,180',
    'tool --output tool.pkg --pkg-identifier com.example.tool --pkg-version 1.2.0',
  ],
  options: [
    'output',
    'format',
    'artifactName',
    ...namesOf(appOptions),
    'bundleId',
    ...namesOf(packagingOptions),
    'signingTime',
    'dryRun',
  ],
  help: {
    bundleId: 'The CFBundleIdentifier of the app that is made from a program or a folder.',
    output: 'The file to write, or a folder to write it into. Default: beside the input.',
  },
  safeguards: { rehearse: 'note', dryRun: 'honour' },
  load: async () => (await import('../release/package.js')).buildPackage,
  render: withVerdict,
})
