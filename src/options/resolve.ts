import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { readSettingsFile } from '../system/files.js'
import { configLayer, findConfig } from './config.js'
import { mayRunVendorCommand } from './key-location.js'
import {
  declareSecrets,
  flatLayer,
  type Layer,
  type RawValue,
  variableLayer,
  withCwd,
} from './layers.js'
import { namedFiles, refuseUntrustedSettings } from './named-files.js'
import { invalid } from './option.js'
import type { Safeguards } from './safeguards.js'
import { allOptions, isFor, type OptionName, type Settings, type VerbOptions } from './settings.js'
import { toolLayer, toolsNamedIn } from './tool-layer.js'
import { type ToolName, tools } from './tool-variables.js'

/** For each password, the option that names a file with it. */
const passwordFiles = new Map(
  allOptions.flatMap(({ name, holds }) => (holds ? [[holds as OptionName, name] as const] : [])),
)
const signers = allOptions.filter(({ namesSigner }) => namesSigner).map(({ name }) => name)

export interface ResolveContext extends Pick<Context, 'env' | 'secret'> {
  /** Makes every path absolute but `output`. Without it, paths stay as they were given. */
  readonly cwd?: string
  /** Overrides the verb's, for a front end whose command does more than its verb. */
  readonly safeguards?: Partial<Safeguards>
}

/**
 * `explicit` (flags, inputs or the library's options) wins over variables, and those over the
 * config file, and that over another tool's variables. Only the values that win and that the verb
 * uses are checked.
 */
export async function resolveSettings(
  verb: VerbOptions,
  explicit: Layer,
  context: ResolveContext,
): Promise<Settings> {
  const { env, cwd } = context
  const declared = (layer: Layer): Layer => {
    declareSecrets(layer, context, cwd)
    return layer
  }
  const direct = [explicit, variableLayer(env)].map((layer) => declared(withCwd(layer, cwd)))
  // The config file's path is not made absolute, so an `output` in it is reported as it was written.
  const named = settingsOf(only([withCwd(direct.flat(), undefined)], 'config')).config
  const file = named ?? (verb.ignoresFoundConfig ? undefined : findConfig(cwd))
  const config = declared(await configLayer(file, cwd))
  if (named === undefined) refuseUntrustedSettings(config, cwd)
  const fallbacks = flatLayer(
    (option) => option.fallbackVariable,
    (name) => env[name],
  )
  const levels = [...direct, config, fallbacks]
  const all = levels.flat()
  const fromTools = toolsNamedIn(all).flatMap((tool) => toolLayer(tool, env, cwd))
  const files = namedFiles([...all, ...fromTools], { file, layer: config }, cwd)
  const settings = settingsFor(verb, levels, context)
  const isCloudKeyUntrusted =
    named === undefined &&
    (['key', 'installerKey'] as const).some(
      (name) => mayRunVendorCommand(settings[name]) && !find(direct.flat(), name),
    )
  const own = typeof verb.safeguards === 'function' ? verb.safeguards(settings) : verb.safeguards
  return {
    ...settings,
    ...applySafeguards(all, { ...own, ...context.safeguards }),
    ...(file !== undefined && { config: settings.config ?? file }),
    ...(files.length > 0 && { namedFiles: files }),
    ...(isCloudKeyUntrusted && { isCloudKeyUntrusted }),
  }
}

/** Throws if a safeguard is on that the verb refuses. Returns those that the verb marks `note`. */
function applySafeguards(all: Layer, safeguards: Safeguards): Settings {
  const noted: { rehearse?: boolean; dryRun?: boolean } = {}
  for (const name of ['rehearse', 'dryRun'] as const) {
    if (safeguards[name] === 'honour' || safeguards[name] === 'ignore') continue
    const given = find(all, name)
    if (!given || !settingsOf([[given]])[name]) continue
    if (safeguards[name] === 'refuse') throw safeguardRefusal(given, safeguards)
    noted[name] = true
  }
  return noted
}

function settingsFor(
  verb: VerbOptions,
  levels: readonly Layer[],
  { env, secret, cwd }: ResolveContext,
): Settings {
  const forVerb = (layer: Layer): Layer => layer.filter(({ option }) => isFor(option, verb))
  let layers: readonly Layer[] = levels.map(forVerb)
  if (settingsOf(only(layers, 'rehearse')).rehearse) {
    layers = keep(layers, ({ option }) => !option.ignoredWith?.includes('rehearse'))
  }
  layers = withOneIdentity(layers)
  const tool = settingsOf(only(layers, 'credentialsFrom')).credentialsFrom
  const toolSettings = tool && { toolVariables: variablesLeftTo(tool, layers.flat()) }
  if (tool) layers = [...layers, forVerb(toolLayer(tool, env, cwd))]
  const settings = settingsOf(without(layers, ...passwordFiles.values()))
  const fromFiles = [...passwordFiles].flatMap(([name, fileOption]) => {
    const file = passwordFile(layers, name, fileOption)
    if (file === undefined) return []
    const password = readPassword(file)
    secret(password)
    return [[name, password]]
  })
  return { ...settings, ...Object.fromEntries(fromFiles), ...toolSettings }
}

function variablesLeftTo(tool: ToolName, own: Layer): Settings['toolVariables'] {
  const isLeft = (name: OptionName): boolean => !find(own, name, passwordFiles.get(name) ?? name)
  const all = Object.entries(tools[tool].variables)
  return Object.fromEntries(all.filter(([name]) => isLeft(name as OptionName)))
}

function keep(layers: readonly Layer[], isKept: (given: RawValue) => boolean): Layer[] {
  return layers.map((layer) => layer.filter(isKept))
}

function only(layers: readonly Layer[], name: OptionName): Layer[] {
  return keep(layers, ({ option }) => option.name === name)
}

function without(layers: readonly Layer[], ...names: OptionName[]): Layer[] {
  return keep(layers, ({ option }) => !names.includes(option.name))
}

function isSet({ option, value, origin }: RawValue): boolean {
  if (option.type.verbatim) return value !== '' || !origin.flat
  const isBlank = [value].flat().every((item) => typeof item === 'string' && item.trim() === '')
  if (!isBlank) return true
  if (origin.flat || option.mayBeEmpty) return false
  if (Array.isArray(value) && value.length === 0) return true
  // Taking `--output ""` or `--team-id ""` for unset would overwrite the input, or check nothing.
  throw invalid(origin, 'is empty', 'Give it a value, or leave it out.')
}

function find(layer: Layer, ...names: OptionName[]): RawValue | undefined {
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

function conflict(one: RawValue, other: RawValue): MachsealError {
  return invalid(one.origin, `and ${other.origin.label} are both given`, 'Remove one of them.')
}

/** The highest level that names a certificate or asks for ad hoc decides between the two. */
function withOneIdentity(layers: readonly Layer[]): readonly Layer[] {
  for (const layer of layers) {
    const adHoc = find(layer, 'adHoc')
    if (adHoc && settingsOf([[adHoc]]).adHoc) {
      const signer = find(layer, ...signers)
      if (signer) throw conflict(adHoc, signer)
      return keep(
        layers,
        (given) => !given.option.ignoredWith?.includes('adHoc') || given === adHoc,
      )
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
function passwordFile(
  layers: readonly Layer[],
  name: OptionName,
  fileOption: OptionName,
): RawValue | undefined {
  for (const layer of layers) {
    const password = find(layer, name)
    const file = find(layer, fileOption)
    if (password && file) throw conflict(password, file)
    if (password || file) return file
  }
  return undefined
}

/** The error leaves the path out, since people give the password itself by mistake. */
function readPassword({ option, value, origin }: RawValue): string {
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

function safeguardRefusal({ option, origin }: RawValue, { dryRun }: Safeguards): MachsealError {
  const isRehearsal = option.name === 'rehearse'
  const forReal = `To run this for real, remove ${origin.label} or set it to false.`
  const instead = `Only release can be rehearsed${dryRun === 'honour' ? ', but this command has a dry run' : ''}.`
  return invalid(
    origin,
    `asks for a ${isRehearsal ? 'rehearsal' : 'dry run'}, which this command cannot do`,
    isRehearsal ? `${instead} ${forReal}` : forReal,
  )
}
