import { exitStatusOf } from '../../src/core/error.js'
import { exitCodes } from '../../src/frontends/cli/help.js'
import { code, page, table } from './markdown.mjs'
import { fieldsOf, found, sourceOf } from './source.mjs'

const meanings = {
  usage: 'A wrong command, option or argument.',
  'bad-config': 'The config file or policy is wrong, or a rule fits nothing.',
  'not-found': 'A path matches nothing, or a program cannot be started.',
  io: 'A file cannot be read or written.',
  busy: 'Another run is writing the same output.',
  'input-changed': 'A file changed during the run.',
  damaged: 'A file is malformed.',
  unsupported: 'A format, key or system that machseal does not handle.',
  'limit-exceeded': 'The input is past a [limit](limits.md).',
  'unsafe-path': 'A name in a container is unsafe to write.',
  'no-code': 'The input holds no code.',
  'not-signed': 'The code, or what is nested in it, must be signed first.',
  'appended-data': 'A Mach-O file has data after its end.',
  'no-header-room': 'A Mach-O header has no room for the signature’s load command.',
  'bad-bundle': 'A bundle’s layout cannot be sealed.',
  'builds-differ': 'Two builds differ in a file that one universal build cannot hold for both.',
  'bad-plist': 'A property list is malformed.',
  'bad-entitlements': 'The entitlements are malformed.',
  'bad-requirement': 'A requirement is malformed.',
  'bad-profile': 'A provisioning profile is malformed, or fits no bundle.',
  'signed-archive': 'Signing would break a jar’s or wheel’s own signature.',
  'bad-receipt': 'The receipt cannot be read.',
  'no-identity': 'The certificate or its key is missing.',
  'bad-credentials': 'A certificate, key or login is missing, malformed or refused.',
  'wrong-password': 'The password or PIN is wrong or missing.',
  'ambiguous-identity': 'Several certificates or keys fit.',
  'unfit-certificate': 'The certificate has expired, or cannot sign this.',
  'notary-account': 'The notary refuses the account.',
  'service-failed': 'A service cannot be reached, or refuses the request.',
  'signer-failed': 'A key that is held elsewhere did not sign.',
  'no-ticket': 'Apple has no ticket for the code.',
  pending: 'The notary has not finished. The submission can be resumed.',
  internal: 'A bug in machseal.',
}

function errorRows() {
  const [, list] = found('^const exitStatuses = \\{([^}]+)', 'src/core/error.ts')
  return list.match(/[\w-]+(?='?:)/g).map((name) => {
    if (!meanings[name])
      throw new Error(`Explain the error ${name} in scripts/generate/results.mjs`)
    return [code(name), String(exitStatusOf(name)), meanings[name]]
  })
}

/** Unions of words, which are shown in the place of their names. */
const unions = { ItemKind: 'src/core/result.ts', SignerKind: 'src/core/certificate.ts' }

function spelledOut(type) {
  return type.replace(/\w+/g, (name) => {
    if (!Object.hasOwn(unions, name)) return name
    const [, words] = found(`^export type ${name} =([^]+?)\\n\\n`, unions[name])
    return words.match(/'[\w-]+'/g).join(' | ')
  })
}

function typeSection(name, file) {
  const rows = fieldsOf(name, file)
    .filter((field) => !field.doc.startsWith("For machseal's own use"))
    .map((field) => [code(field.name), code(spelledOut(field.type)), field.doc])
  return [`### ${name}`, table(['Field', 'Type', 'Note'], rows)]
}

export function resultsPage() {
  const file = 'src/core/result.ts'
  const parts = sourceOf(file).match(/(?<=^export interface )(?!Result\b)\w+/gm)
  return page('Results', 'src/core/ and scripts/generate/results.mjs', [
    '## Exit codes',
    table(['Exit code', 'Meaning'], exitCodes),
    '## Errors',
    'An error means that the job could not be done. A defect in your files is a [finding](findings.md) instead.',
    table(['Code', 'Exit code', 'Meaning'], errorRows()),
    '## JSON',
    '`--json` prints one `Result`, the action sets it as its output `result`, and the library returns it. `ok` says that the job is done and the answer is yes. On an error the first two add `error`, with `code`, `message`, `path` and `hint`; the library throws it. A field with `?` is there only where it applies.',
    ...typeSection('Result', file),
    ...typeSection('Finding', 'src/core/finding.ts'),
    ...parts.flatMap((name) => typeSection(name, file)),
  ])
}
