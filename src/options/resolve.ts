import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { readSettingsFile } from '../system/files.js'
import { configLayer, findConfig } from './config.js'
import {
  anchored,
  declareSecrets,
  flatLayer,
  type Given,
  type Layer,
  variableLayer,
} from './layers.js'
import { namedFiles, requireHarmless } from './named-files.js'
import { invalid, type VerbName } from './option.js'
import { type Answers, answersOf, type OwnAnswers, unmetWish } from './safeguards.js'
import {
  allOptions,
  isFor,
  isIgnoredByRehearsal,
  type OptionName,
  type Settings,
} from './settings.js'
import { toolLayer, toolsNamedIn } from './tool-layer.js'
import { type ToolName, tools } from './tool-variables.js'

const passwords = allOptions.filter(({ reach }) => reach === 'no-flag').map(({ name }) => name)
const signers: OptionName[] = ['certificate', 'key', 'installerCertificate', 'installerKey']

export interface Surroundings extends Pick<Context, 'env' | 'secret'> {
  /** Makes every path absolute but `output`. Without it, paths stay as they were given. */
  readonly cwd?: string
  readonly answers?: OwnAnswers
}

/**
 * `explicit` (flags, inputs or the library's options) wins over variables, and those over the
 * config file, and that over another tool's variables. Only the values that win and that the verb
 * uses are checked.
 */
export async function resolveSettings(
  verb: VerbName,
  explicit: Layer,
  surroundings: Surroundings,
): Promise<Settings> {
  const { env, cwd, answers } = surroundings
  const declared = (layer: Layer): Layer => {
    declareSecrets(layer, surroundings, cwd)
    return layer
  }
  const direct = [explicit, variableLayer(env)].map((layer) => declared(anchored(layer, cwd)))
  // The name stays as it was given, and with it an `output` that the file holds.
  const named = settingsOf(only([anchored(direct.flat(), undefined)], 'config')).config
  const file = named ?? findConfig(cwd)
  const config = declared(await configLayer(file, cwd))
  if (named === undefined) requireHarmless(config, cwd)
  const fallbacks = flatLayer(
    (option) => option.fallbackVariable,
    (name) => env[name],
  )
  const levels = [...direct, config, fallbacks]
  const all = levels.flat()
  const borrowed = toolsNamedIn(all).flatMap((tool) => toolLayer(tool, env, cwd))
  const files = namedFiles([...all, ...borrowed], { file, layer: config }, cwd)
  const settings = settingsFor(verb, levels, surroundings)
  return {
    ...settings,
    ...notedWishes(all, answersOf(verb, settings, answers)),
    ...(file !== undefined && { config: settings.config ?? file }),
    ...(files.length > 0 && { namedFiles: files }),
  }
}

/** Throws for a wish that the verb can neither honour nor pass over. */
function notedWishes(all: Layer, answers: Answers): Settings {
  const noted: { rehearse?: boolean; dryRun?: boolean } = {}
  for (const name of ['rehearse', 'dryRun'] as const) {
    if (answers[name] === 'honour' || answers[name] === 'ignore') continue
    const wish = find(all, name)
    if (!wish || !settingsOf([[wish]])[name]) continue
    if (answers[name] === 'refuse') throw unmetWish(wish, answers)
    noted[name] = true
  }
  return noted
}

function settingsFor(
  verb: VerbName,
  levels: readonly Layer[],
  { env, secret, cwd }: Surroundings,
): Settings {
  const forVerb = (layer: Layer): Layer => layer.filter(({ option }) => isFor(option, verb))
  let layers: readonly Layer[] = levels.map(forVerb)
  if (settingsOf(only(layers, 'rehearse')).rehearse) {
    layers = keep(layers, ({ option }) => !isIgnoredByRehearsal(option))
  }
  layers = withOneIdentity(layers)
  const tool = settingsOf(only(layers, 'credentialsFrom')).credentialsFrom
  const borrowed = tool && { toolVariables: variablesLeftTo(tool, layers.flat()) }
  if (tool) layers = [...layers, forVerb(toolLayer(tool, env, cwd))]
  const settings = settingsOf(without(layers, ...passwords.map(fileOptionOf)))
  const fromFiles = passwords.flatMap((name) => {
    const file = passwordFile(layers, name)
    if (file === undefined) return []
    const password = readPassword(file)
    secret(password)
    return [[name, password]]
  })
  return { ...settings, ...Object.fromEntries(fromFiles), ...borrowed }
}

function variablesLeftTo(tool: ToolName, own: Layer): Settings['toolVariables'] {
  const isLeft = (name: OptionName): boolean => !find(own, name, fileOptionOf(name))
  const all = Object.entries(tools[tool].variables)
  return Object.fromEntries(all.filter(([name]) => isLeft(name as OptionName)))
}

function fileOptionOf(password: OptionName): OptionName {
  return `${password}File` as OptionName
}

function keep(layers: readonly Layer[], isKept: (given: Given) => boolean): Layer[] {
  return layers.map((layer) => layer.filter(isKept))
}

function only(layers: readonly Layer[], name: OptionName): Layer[] {
  return keep(layers, ({ option }) => option.name === name)
}

function without(layers: readonly Layer[], ...names: OptionName[]): Layer[] {
  return keep(layers, ({ option }) => !names.includes(option.name))
}

function isSet({ option, value, origin }: Given): boolean {
  if (option.type.verbatim) return value !== '' || !origin.flat
  const isBlank = [value].flat().every((item) => typeof item === 'string' && item.trim() === '')
  if (!isBlank) return true
  if (origin.flat || option.mayBeEmpty) return false
  if (Array.isArray(value) && value.length === 0) return true
  // Taking `--output ""` or `--team-id ""` for unset would overwrite the input, or check nothing.
  throw invalid(origin, 'is empty', 'Give it a value, or leave it out.')
}

function find(layer: Layer, ...names: OptionName[]): Given | undefined {
  return layer.find((given) => names.includes(given.option.name) && isSet(given))
}

function settingsOf(layers: readonly Layer[]): Settings {
  const settings: Partial<Record<OptionName, unknown>> = {}
  for (const given of layers.flat()) {
    const { name, type } = given.option
    if (!(name in settings) && isSet(given)) settings[name] = type.parse(given.value, given.origin)
  }
  return settings as Settings
}

function conflict(one: Given, other: Given): MachsealError {
  return invalid(one.origin, `and ${other.origin.label} are both given`, 'Remove one of them.')
}

/** The highest level that names a certificate or asks for ad hoc decides between the two. */
function withOneIdentity(layers: readonly Layer[]): readonly Layer[] {
  for (const layer of layers) {
    const adHoc = find(layer, 'adHoc')
    if (adHoc && settingsOf([[adHoc]]).adHoc) {
      const signer = find(layer, ...signers)
      if (signer) throw conflict(adHoc, signer)
      return keep(layers, (given) => given.option.group !== 'Identity' || given === adHoc)
    }
    if (adHoc) return layers
    // An empty certificate counts: a secret that is missing must not fall through to ad hoc.
    if (
      layer.some(({ option }) => signers.includes(option.name)) ||
      find(layer, 'credentialsFrom')
    ) {
      return without(layers, 'adHoc')
    }
  }
  return layers
}

/** The password's file, unless a higher level gives the password itself. */
function passwordFile(layers: readonly Layer[], name: OptionName): Given | undefined {
  for (const layer of layers) {
    const password = find(layer, name)
    const file = find(layer, fileOptionOf(name))
    if (password && file) throw conflict(password, file)
    if (password || file) return file
  }
  return undefined
}

/** The error leaves the path out, since people give the password itself by mistake. */
function readPassword({ option, value, origin }: Given): string {
  const path = String(option.type.parse(value, origin))
  try {
    return decodeText(readSettingsFile(path)).replace(/\r?\n$/, '')
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    throw new MachsealError(error.code, `The file of ${origin.label}: ${error.message}`, {
      hint: error.wording.hint,
    })
  }
}
