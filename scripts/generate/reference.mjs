import { variableName } from '../../src/core/phrase.js'
import { aboutPaths, describe, flagOf, usageOf } from '../../src/frontends/cli/help.js'
import { allOptions, isFor } from '../../src/options/settings.js'
import { perPathOptions } from '../../src/options/signing.js'
import { allVerbs } from '../../src/verbs/verbs.js'
import { code, page, prose, table } from './markdown.mjs'

/** A family whose every command takes the option is named by its first word. */
function commandsOf(option) {
  const takers = allVerbs.filter((verb) => isFor(option, verb))
  if (takers.length === allVerbs.length) return 'all'
  const familyOf = ({ command }) => command.split(' ')[0]
  const names = takers.map((taker) => {
    const family = allVerbs.filter((verb) => familyOf(verb) === familyOf(taker))
    const isWhole = family.every((verb) => takers.includes(verb))
    return isWhole ? familyOf(taker) : taker.command
  })
  return [...new Set(names)].join(', ')
}

const notes = { rules: ` A rule takes ${Object.keys(perPathOptions).map(code).join(', ')}.` }

function optionRow(option) {
  const { name, reach, type } = option
  return [
    code(flagOf(option) ?? (reach === 'structured' ? name : variableName(name))),
    commandsOf(option),
    prose(String(describe(option))) + (type.repeatable ? ' Repeatable.' : '') + (notes[name] ?? ''),
  ]
}

export function referencePage() {
  return page('Command', 'src/options/ and src/verbs/', [
    `${aboutPaths} [Results](results.md) go to standard output, and progress and errors to standard error. \`machseal COMMAND --help\` has examples.`,
    table(
      ['Command', 'What it does'],
      [
        ...allVerbs.map((verb) => [code(usageOf(verb)), `${verb.summary}.`]),
        [code('codesign ARGS'), 'Stand in for [Apple’s codesign](codesign.md).'],
      ],
    ),
    '## Options',
    'Each is also an action input, a variable, and a key of the config file and the library: see [Configuration](configuration.md). A password is listed by its variable, and `rules` by its key.',
    ...[...new Set(allOptions.map(({ heading }) => heading))].flatMap((title) => [
      `### ${title}`,
      table(
        ['Option', 'Commands', 'Meaning'],
        allOptions.filter(({ heading }) => heading === title).map(optionRow),
      ),
    ]),
  ])
}
