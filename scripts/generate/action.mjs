import { kebabName, spell } from '../../src/core/phrase.js'
import { defaultCommand, inputSpelling } from '../../src/frontends/action/inputs.js'
import { outputs } from '../../src/frontends/action/step.js'
import { describe } from '../../src/frontends/cli/help.js'
import { allOptions } from '../../src/options/settings.js'
import { verbs } from '../../src/verbs/verbs.js'

const commands = Object.values(verbs).map(({ command }) => command)

/** The inputs that are not options. */
export const ownInputs = {
  command: { description: `What to run: ${commands.join(', ')}.`, default: defaultCommand },
  path: {
    description:
      'The files, bundles, archives or folders to work on: one path or glob a line, and two lines for diff. Where the command takes a submission id, give it here or in the submission input.',
  },
  install: {
    description:
      'Set it to true to put machseal and codesign on the PATH of later steps. With no path, that is all the step does.',
  },
}

// An input has no default, which would win over the variable and the config file.
const optionInputs = allOptions
  .filter(({ reach }) => reach !== 'structured')
  .map((option) => {
    const { placeholder, repeatable } = option.type
    const form = placeholder ? (repeatable ? ' One a line.' : '') : ' Set it to true or false.'
    return [kebabName(option.name), { description: spell(describe(option), inputSpelling) + form }]
  })

function mapping(entries) {
  return entries.flatMap(([name, fields]) => [
    `  ${name}:`,
    ...Object.entries(fields).map(([key, text]) => `    ${key}: ${JSON.stringify(text)}`),
  ])
}

export function actionManifest() {
  return [
    '# Written by `npm run bundle` from src/options/ and src/frontends/action/.',
    'name: machseal',
    'description: Sign, notarize and staple Mac builds on any runner',
    'branding:',
    '  icon: award',
    '  color: gray-dark',
    'inputs:',
    ...mapping([...Object.entries(ownInputs), ...optionInputs]),
    'outputs:',
    ...mapping(Object.entries(outputs).map(([name, { description }]) => [name, { description }])),
    'runs:',
    '  using: node24',
    '  main: dist/action.js',
    '',
  ].join('\n')
}
