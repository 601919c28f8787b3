// What an error about credentials says to someone who has another tool's variables set.

import type { Environment } from '../core/context.js'
import { amended, type ErrorCode, MachsealError, respellError } from '../core/error.js'
import { joinTexts, optionsIn, phrase, quotedFlag, type Text } from '../core/phrase.js'
import type { OptionName, Settings } from './settings.js'
import { type ToolName, toolNames, tools } from './tool-variables.js'

const codes: readonly ErrorCode[] = ['no-identity', 'bad-credentials']

/** Those of the tool's variables that are set, and hold what that tool would keep in them. */
function setFor(tool: ToolName, options: readonly string[], env: Environment): string[] {
  const isKeyId = /^[A-Z\d]{10,12}$/.test(env.APPLE_API_KEY?.trim() ?? '')
  return Object.entries(tools[tool].variables)
    .filter(([option, variable]) => options.includes(option) && env[variable]?.trim())
    .filter(([option, name]) => name !== 'APPLE_API_KEY' || isKeyId === (option === 'apiKeyId'))
    .map(([, variable]) => variable)
}

function toolAdvice(options: readonly string[], settings: Settings, env: Environment): Text[] {
  const asked = settings.credentialsFrom
  if (asked && setFor(asked, options, env).length > 0) return []
  return toolNames.flatMap((tool) => {
    const [variable] = setFor(tool, options, env)
    return variable
      ? phrase`${variable} is set as ${tool} takes it: use ${quotedFlag('credentialsFrom', tool)}.`
      : []
  })
}

function loginAdvice(env: Environment): string[] {
  const variable = toolNames
    .map((tool) => tools[tool].loginPassword)
    .find((name) => name && env[name])
  return variable
    ? [`${variable} cannot stand in: the notary’s API takes an API key, and no Apple ID password.`]
    : []
}

/** Advice is given only on an option that the error names and that the user has not set for us. */
function adviceOn(error: MachsealError, settings: Settings, env: Environment): Text[] {
  if (!codes.includes(error.code)) return []
  const named = Object.values(error.wording).flatMap(optionsIn)
  const lacks = (option: 'certificate' | 'apiKey'): boolean =>
    !settings[option] || option in (settings.toolVariables ?? {})
  if (named.includes('certificate') && lacks('certificate')) {
    return toolAdvice(['certificate'], settings, env)
  }
  const namesApiKey = named.includes('apiKey') || named.includes('apiKeyId')
  if (!namesApiKey || !lacks('apiKey')) return []
  const others = toolAdvice(['apiKey', 'apiKeyId'], settings, env)
  return others.length > 0 || settings.apiKey ? others : loginAdvice(env)
}

/** The error, naming the variables that were read, and any that could be. */
export function withToolAdvice(error: unknown, settings: Settings, env: Environment): unknown {
  if (!(error instanceof MachsealError)) return error
  const advice = adviceOn(error, settings, env)
  const { toolVariables } = settings
  if (advice.length === 0 && !toolVariables) return error
  const renamed = respellError(error, ({ name }) => toolVariables?.[name as OptionName])
  const hint = joinTexts([...advice, renamed.wording.hint], ' ')
  return amended(renamed, { hint: String(hint) ? hint : undefined })
}
