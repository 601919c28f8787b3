// Refuses the inputs of the action for rcodesign, and names ours instead. GitHub only warns of an
// input that an action does not declare. If we ignored `output_path` or `notarize: false`, we would
// overwrite the build, or send it to Apple.

import { existsSync } from 'node:fs'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { byFlag, isFor } from '../../options/settings.js'
import type { Verb } from '../../verbs/verb.js'

type ReadInput = (name: string) => string | undefined

interface Counterpart {
  /** Our input that takes the same value. */
  readonly input?: string
  /** What to do where there is none. */
  readonly instead?: string
}

/** Every input of indygreg/apple-code-sign-action. */
export const counterparts: Readonly<Record<string, Counterpart>> = {
  input_path: { input: 'path' },
  output_path: { input: 'output' },
  sign: { instead: 'remove it: `command: sign` only signs, and `command: notarize` does not sign' },
  notarize: { instead: 'remove it: the default command notarizes, and `command: sign` does not' },
  staple: {
    instead: 'remove it: what is notarized is stapled, and `command: staple` does only that',
  },
  p12_file: { input: 'certificate' },
  p12_password: { input: 'certificate-password' },
  pem_file: { input: 'certificate' },
  certificate_der_file: { input: 'certificate' },
  remote_sign_public_key: { input: 'remote-public-key' },
  remote_sign_public_key_pem_file: { input: 'remote-public-key' },
  remote_sign_shared_secret: { input: 'remote-secret' },
  app_store_connect_api_key_json_file: { input: 'api-key' },
  app_store_connect_api_issuer: { input: 'api-issuer' },
  app_store_connect_api_key: { input: 'api-key-id' },
  config_file: { instead: 'write its settings as YAML, and name that file in `config`' },
  profile: { instead: 'here it is a provisioning profile, so choose settings with `config`' },
  sign_args: { instead: 'give each argument as an input, such as `entitlements` or `flags`' },
  rcodesign_version: { instead: 'remove it: the ref after `uses:` is the version' },
}

const secretArguments = /(?<=--[\w-]*(?:password|secret|pin)(?:=|\s+))\S.*/g

export function declareOtherSecrets(read: ReadInput, secret: Context['secret']): void {
  for (const [name, { input = '' }] of Object.entries(counterparts)) {
    const value = read(name)
    if (!value) continue
    // Its `app_store_connect_api_key` is an id, but reads like the place for the key.
    const type = byFlag.get(input === 'api-key-id' && value.length > 20 ? 'api-key' : input)?.type
    for (const part of type?.secrets?.(value, { label: name, flat: true }) ?? []) secret(part)
  }
  for (const [value] of read('sign_args')?.matchAll(secretArguments) ?? []) secret(value)
}

/** Both actions have `profile`. Theirs is a bare word, and ours a file. */
function isTheirProfile(value: string, verb: Verb): boolean {
  const option = byFlag.get('profile')
  return /^[\w-]+$/.test(value) && !existsSync(value) && !!option && isFor(option, verb)
}

/** An empty one counts too: the runner sets it only if the workflow has it. */
export function refuseOtherInputs(read: ReadInput, verb: Verb): void {
  // Whoever misspells one of these would otherwise get a real run.
  const misspelt = ['dry_run', 'dryRun', 'rehearsal'].find((name) => read(name) !== undefined)
  if (misspelt) {
    throw new MachsealError('usage', `There is no input \`${misspelt}\``, {
      hint: `Write \`${misspelt === 'rehearsal' ? 'rehearse' : 'dry-run'}\`.`,
    })
  }
  const found = Object.entries(counterparts).filter(([name]) => {
    const value = read(name)
    return value !== undefined && (name !== 'profile' || isTheirProfile(value.trim(), verb))
  })
  if (found.length === 0) return
  const lines = found.map(
    ([name, { input, instead }]) => `\`${name}\`: ${instead ?? `use \`${input}\``}.`,
  )
  throw new MachsealError('usage', 'This step has inputs of indygreg/apple-code-sign-action', {
    hint: [
      ...lines,
      'A variable named INPUT_… in `env:` counts as an input. docs/migrating.md has the whole table.',
    ].join('\n'),
  })
}
