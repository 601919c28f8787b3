import { code, fenced, page, table } from './markdown.mjs'
import { exportsOf, fieldsOf } from './source.mjs'

const index = 'src/index.ts'

function functionRow({ name, parameters = ['options'], doc }) {
  return [code(`${name}(${parameters.join(', ')})`), doc]
}

export function libraryPage() {
  const functions = exportsOf(index).filter(({ kind }) => kind !== 'class')
  return page('Library', index, [
    fenced('js', [
      "import { MachsealError, package as pack, sign } from 'machseal'",
      '',
      'try {',
      "  const { ok, findings } = await sign('Demo.app', { certificate: 'id.p12' })",
      "  if (ok) await pack('Demo.app', { format: 'zip' })",
      '  else console.error(findings)',
      '} catch (error) {',
      '  if (!(error instanceof MachsealError)) throw error',
      '  console.error(error.code, error.message, error.hint)',
      '}',
    ]),
    'Each function but the [Electron hooks](recipes.md) resolves to a [`Result`](results.md#result), and prints nothing. `require()` works too, and the types are included.',
    '## Functions',
    table(['Function', 'What it does'], functions.map(functionRow)),
    '`paths` is a string or an array of strings. `package` is a reserved word, so import it under another name.',
    '## Options',
    'These are the [command’s options](reference.md#options) in camel case, less `json`, `quiet` and `verbose`. `key` also takes [an object that signs](keys.md#in-the-library). A function ignores the options that it has no use for, except for [`dryRun` and `rehearse`](configuration.md#rehearse-and-dry-run). The options, the variables and the working directory count as they are at the call. There are also:',
    table(
      ['Option', 'Meaning'],
      fieldsOf('Options', index).map(({ name, doc }) => [code(name.replace('?', '')), doc]),
    ),
    '## Progress',
    '`onProgress` gets events, each with a `type`:',
    table(
      ['Type', 'Fields', 'Means'],
      [
        ['`step`', '`message`', 'A stage has begun.'],
        [
          '`progress`',
          '`done`, `total`, `unit`',
          'How far that stage has come, in `bytes` or `items`.',
        ],
        [
          '`info`',
          '`message`, `topic`',
          'A choice that was made, or a retry. Messages that say the same of different files share the optional `topic`.',
        ],
        ['`detail`', '`message`', 'What the command prints only with `--verbose`.'],
        [
          '`notice`',
          '`message`, `command`',
          'What the user must see, such as the id that resumes a submission. If `command` is set, the run waits for someone to run it elsewhere.',
        ],
      ],
    ),
    '## Types',
    "Every function takes `Options`, so that one object can serve them all. `OptionsOf<'sign'>` has only the options that `sign` uses. A function that always returns certain fields has a result type in which they are not optional: `VerifyResult`, `CheckResult`, `InspectResult`, `DiffResult`, `NotaryResult`, `NotaryLogResult`, `IdentityResult` and `IdentityRequestResult`. Each is also a `Result`.",
    '## Errors',
    'A `MachsealError` has a stable [`code`](results.md#errors), a `message`, the `path` at fault, the next step in `hint`, and in `result` what had been done by then.',
  ])
}
