import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { kebabName, type Spelling } from '../../core/phrase.js'
import { declareSecrets, flatLayer } from '../../options/layers.js'
import { byFlag, isFor } from '../../options/settings.js'
import { linesOf, toggle } from '../../options/values.js'
import type { Verb } from '../../verbs/verb.js'
import { readCommand, verbs } from '../../verbs/verbs.js'
import type { Request } from '../common/run.js'
import { declareOtherSecrets, refuseOtherInputs } from './rcodesign-inputs.js'

export const defaultCommand = 'release'

/** A workflow has inputs where the command has flags: `--ad-hoc` is `ad-hoc: true` there. */
export const inputSpelling: Spelling = ({ name, value }) => {
  const input = kebabName(name)
  const isSwitch = byFlag.get(input)?.type.placeholder === undefined
  const given = value ?? (isSwitch ? true : undefined)
  return given === undefined ? `\`${input}\`` : `\`${input}: ${given}\``
}

/** Reads an input exactly as it was written. The toolkit would trim it, which changes a password. */
function rawInput(env: Context['env'], name: string): string | undefined {
  return env[`INPUT_${name.toUpperCase()}`]
}

/** The runner sets every input of ours, given or not, so an empty one counts as not given. */
export function inputOf(env: Context['env'], name: string): string | undefined {
  return rawInput(env, name) || undefined
}

const onlyInstall: Verb = {
  ...verbs.verify,
  command: 'install',
  operand: undefined,
  render: () => [],
  load: async () => async () => ({ ok: true, findings: [], outputs: [] }),
}

function installingFirst(verb: Verb): Verb {
  return {
    ...verb,
    load: async () => async (operands, settings, context) => {
      await (await import('./install.js')).install(context)
      return (await verb.load())(operands, settings, context)
    },
  }
}

export function readInputs(env: Context['env'], secret: Context['secret']): Request {
  const given = flatLayer(
    ({ name }) => kebabName(name),
    (name) => inputOf(env, name),
  )
  declareSecrets(given, { env, secret })
  declareOtherSecrets((name) => rawInput(env, name), secret)
  const command = inputOf(env, 'command')?.trim() || defaultCommand
  const installs = toggle.parse(inputOf(env, 'install') ?? false, { label: 'install' })
  const hasWork = command !== defaultCommand || inputOf(env, 'path')?.trim()
  const { verb, operands } = readCommand(command.split(/\s+/))
  refuseOtherInputs((name) => rawInput(env, name), verb)
  if (installs && !hasWork) return { verb: installingFirst(onlyInstall), operands: [], given }
  if (operands.length > 0 && verb.operand !== 'ID') {
    throw new MachsealError('usage', `command holds more than "${verb.command}"`, {
      hint: 'Give paths in the path input, and each option in the input of its name.',
    })
  }
  const inputs = {
    PATHS: ['path'],
    PATH: ['path'],
    'A B': ['path'],
    ID: ['submission', 'path'],
    'JOIN-STRING': ['path'],
  }
  const [named = []] = (verb.operand ? inputs[verb.operand] : [])
    .map((name) => linesOf(inputOf(env, name) ?? ''))
    .filter((lines) => lines.length > 0)
  const scripts = inputOf(env, 'pkg-scripts') ?? env.MACHSEAL_PKG_SCRIPTS
  const packsOnlyScripts = verb.command === 'package' && Boolean(scripts)
  if (verb.operand && operands.length + named.length === 0 && !packsOnlyScripts) {
    const [name] = inputs[verb.operand]
    throw new MachsealError('usage', `${verb.command} needs the ${name} input`, {
      hint: `Add "${name}:" under "with:". If an expression gives it, check that it is not empty.`,
    })
  }
  return {
    verb: installs ? installingFirst(verb) : verb,
    operands: operands.length > 0 ? operands : named,
    given,
  }
}

/** Other unused inputs are ignored silently, but a user who names a format expects to get one. */
export function inputWarnings({ verb, given }: Request): string[] {
  const unused = given
    .map(({ option }) => option)
    .filter((option) => ['package', 'format'].includes(option.name))
    .filter((option) => verb.writes && !isFor(option, verb))
  return unused.map(({ name }) => {
    const own = verb.options.find((one) => one === 'package' || one === 'format')
    const outcome = own ? `: it takes the format from \`${own}\`` : ', and packs nothing more'
    return `The command ${verb.command} has no use for \`${name}\`${outcome}`
  })
}
