import { outputs } from '../../src/frontends/action/step.js'
import { ownInputs } from './action.mjs'
import { code, page, prose, table } from './markdown.mjs'

export function actionPage() {
  return page('Action', 'src/frontends/action/', [
    'The action runs one command and ends with its [exit code](results.md#exit-codes). It masks secrets, turns findings into annotations and writes a job summary. [Workflows](workflows.md) has examples.',
    '## Inputs',
    'Every [option](reference.md#options) but `rules` is an input, under its flag’s name. These are the action’s own:',
    table(
      ['Input', 'Meaning'],
      Object.entries(ownInputs).map(([name, input]) => [
        code(name),
        input.description + (input.default ? ` Default: ${input.default}.` : ''),
      ]),
    ),
    '## Outputs',
    'They are set on failure too.',
    table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, { description }]) => [code(name), prose(description)]),
    ),
  ])
}
