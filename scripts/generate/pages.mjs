import { describe } from '../../src/cli/help.js'
import { allOptions } from '../../src/commands/options/settings.js'
import { actionManifest } from './action.mjs'
import { findingsPage } from './findings.mjs'
import { limitsPage } from './limits.mjs'
import { referencePage } from './reference.mjs'

export const pages = {
  'action.yml': actionManifest(),
  'docs/reference.md': referencePage(),
  'docs/findings.md': findingsPage(),
  'docs/limits.md': limitsPage(),
}

export const optionDocs = Object.fromEntries(
  allOptions.map((option) => [option.name, describe(option)]),
)
