import { outputs } from '../../src/action/outputs.js'
import { aboutPaths, describe, exitCodes, flagOf, usageOf } from '../../src/cli/help.js'
import { kebabName, variableName } from '../../src/commands/options/names.js'
import { allOptions } from '../../src/commands/options/settings.js'
import { perPathOptions } from '../../src/commands/options/signing.js'
import { verbs } from '../../src/commands/verbs.js'
import { ownInputs } from './action.mjs'
import { code, fenced, page, prose, table } from './markdown.mjs'

const allVerbs = Object.values(verbs)

const commands = [
  '## Commands',
  table(
    ['Command', 'Library function', 'What it does'],
    allVerbs.map((verb) => [
      code(usageOf(verb)),
      verb.serves ? 'none' : code(verb.name),
      `${verb.summary}.`,
    ]),
  ),
  `${aboutPaths} Signing and stapling are in place unless \`--output\` is given. Results go to standard output, and progress and errors to standard error.`,
  '`machseal codesign` takes Apple’s command line: see [codesign](codesign.md).',
  fenced(
    'sh',
    allVerbs.map(({ command, examples }) => `machseal ${command} ${examples[0]}`),
  ),
]

function optionRow(option) {
  const { name, reach, type } = option
  const flag = flagOf(option)
  const flat = reach === 'structured' ? [] : [kebabName(name), variableName(name)]
  return [
    flag ? code(flag) : 'none',
    [...new Set([...flat, name])].map(code).join('<br>'),
    option.verbs === 'all' ? 'all' : option.verbs.map((verb) => verbs[verb].command).join(', '),
    prose(describe(option)) + (type.repeatable ? ' Repeatable.' : ''),
  ]
}

const options = [
  '## Options',
  'An option has one name in four spellings: the flag `--api-key-id`, the action input `api-key-id`, the variable `MACHSEAL_API_KEY_ID`, and `apiKeyId` in the config file and the library.',
  [
    '- Flags, inputs and the library’s options win over variables, and variables over the config file.',
    '- An empty variable or input is unset. An empty flag is an error, except for credentials.',
    '- A variable, input or config key that a command has no use for is ignored.',
    '- A LIST is set apart by commas, spaces or lines. Other repeatable options take one value a line in a variable or input, where PEM and wrapped base64 count as one value.',
    '- A switch is `true` or `false` in a variable or input. `--no-NAME` turns it off.',
    '- The highest level that gives `--ad-hoc` or a certificate decides between them, and both at one level is an error. An empty certificate never falls through to ad hoc.',
    '- A password has no flag. It comes from its variable, its input, its file, or a prompt on a terminal outside CI.',
    '- `--rehearse` ignores the identity, notary and service options.',
  ].join('\n'),
  ...[...new Set(allOptions.map(({ group }) => group))].flatMap((title) => [
    `### ${title}`,
    table(
      ['Flag', 'Input, variable, key', 'Commands', 'Meaning'],
      allOptions.filter(({ group }) => group === title).map(optionRow),
    ),
  ]),
]

const config = [
  '## Config file',
  'The file is `machseal.yml` (or `machseal.yaml`) in the working directory, or the one that `--config` names. Paths in it are relative to the file. An unknown key is an error.',
  fenced('yaml', [
    'entitlements: build/app.plist',
    'runtimeVersion: 14.10',
    'rules:',
    '  - match: Contents/Resources/bin/*',
    '    flags: [runtime, kill]',
    '    entitlements:',
    '      com.apple.security.cs.allow-jit: true',
  ]),
  `Beside \`match\`, a rule takes ${Object.keys(perPathOptions).map(code).join(', ')}.`,
]

const action = [
  '## Action',
  'Every option above but `rules` is an input. The action masks secrets, turns findings into annotations, writes a job summary and ends with the command’s exit code. It has these inputs of its own:',
  table(
    ['Input', 'Meaning'],
    Object.entries(ownInputs).map(([name, input]) => [
      code(name),
      input.description + (input.default ? ` Default: ${input.default}.` : ''),
    ]),
  ),
  'The outputs are set on failure too.',
  table(
    ['Output', 'Meaning'],
    Object.entries(outputs).map(([name, { description }]) => [code(name), prose(description)]),
  ),
]

const library = [
  '## Library',
  fenced('js', [
    "import { sign } from 'machseal'",
    '',
    "const { ok, findings } = await sign('dist/tool', { adHoc: true })",
  ]),
  'Each function takes `(paths, options)` and resolves to the JSON result below. Where that would have `error`, it throws a `MachsealError` with `code`, `message`, `path`, `hint`, and in `result` what had been done by then. It prints nothing, and `require()` works too.',
  'A function ignores the options that it has no use for, except that one which writes refuses a `dryRun` or `rehearse` that it cannot honour. There are three more options:',
  table(
    ['Option', 'Meaning'],
    [
      ['`signal`', 'An `AbortSignal` that stops the work.'],
      ['`onProgress`', 'A function that receives each progress event.'],
      ['`env`', 'Where variables and proxies are read from. Default: `process.env`.'],
    ],
  ),
]

const results = [
  '## Exit codes',
  table(['Exit code', 'Meaning'], exitCodes),
  '## JSON',
  '`--json` prints one object, on failure too. `ok` and `findings` are always there, and the rest as they apply.',
  table(
    ['Field', 'Holds'],
    [
      ['`ok`', 'Whether the job is done and the answer is yes.'],
      [
        '`findings`',
        'Each with `code`, `severity`, `path`, `arch`, `message` and `hint`. See [Findings](findings.md).',
      ],
      ['`error`', 'Why the job could not be done: `code`, `message`, `path` and `hint`.'],
      ['`outputs`', 'The paths of the results.'],
      ['`items`', 'Each piece of code: `path`, `kind`, `parent`, `stapled` and `slices`.'],
      [
        '`items[].slices`',
        'Each with `arch`, `identifier`, `teamId`, `cdhash` (40 hex digits), `flags`, `entitlements`, `signature`, `authorities` and `timestamp`.',
      ],
      ['`submissions`', 'Each with `id`, `status`, `name` and `createdDate`.'],
      ['`rehearsal`', 'True if stand-ins took the place of Apple. Do not distribute the result.'],
      [
        '`plan`',
        'From `--dry-run`: `steps`, each with `path`, `kind`, `action`, `settings`, `reasons` and `after`.',
      ],
      ['`log`', 'From `notary log`: Apple’s log as it came.'],
    ],
  ),
]

export function referencePage() {
  const blocks = [commands, options, config, action, library, results].flat()
  return page('Reference', 'src/commands/ and scripts/generate/reference.mjs', blocks)
}
