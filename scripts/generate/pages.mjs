import { describe } from '../../src/frontends/cli/help.js'
import { allOptions } from '../../src/options/settings.js'
import { actionManifest } from './action.mjs'
import { actionPage } from './action-page.mjs'
import { findingsPage } from './findings.mjs'
import { libraryPage } from './library.mjs'
import { limitsPage } from './limits.mjs'
import { referencePage } from './reference.mjs'
import { resultsPage } from './results.mjs'
import { configSchema } from './schema.mjs'

export const pages = {
  'action.yml': actionManifest(),
  'dist/machseal.schema.json': configSchema(),
  'docs/reference.md': referencePage(),
  'docs/action.md': actionPage(),
  'docs/library.md': libraryPage(),
  'docs/results.md': resultsPage(),
  'docs/findings.md': findingsPage(),
  'docs/limits.md': limitsPage(),
}

export const optionDocs = Object.fromEntries(
  allOptions.map((option) => [option.name, String(describe(option))]),
)
