// Another tool's variables as the lowest level of our options.
import type { Environment } from '../core/context.js'
import type { Layer, RawValue } from './layers.js'
import type { FileUse, ValueSource } from './option.js'
import { isKeyContent } from './paths.js'
import { allOptions, type NamedOption } from './settings.js'
import {
  type CredentialFormat,
  type Tool,
  type ToolName,
  toolNames,
  tools,
} from './tool-variables.js'

/** Converts from the tool's format only on parsing, so an overridden or unused value is never refused. */
function withFormat(option: NamedOption, form: CredentialFormat, env: Environment): NamedOption {
  const textOf = (given: unknown): string => String(given).trim()
  const type: NamedOption['type'] = {
    ...option.type,
    parse(given: unknown, origin: ValueSource): unknown {
      const value = form.read(textOf(given), env)
      if (value === undefined) throw form.refuse(textOf(given), origin)
      return option.type.parse(value, origin)
    },
    secrets(given: unknown, origin: ValueSource): string[] {
      const value = form.read(textOf(given), env)
      return value === undefined ? [textOf(given)] : (option.type.secrets?.(value, origin) ?? [])
    },
    files: (given: unknown, origin: ValueSource): FileUse[] =>
      option.type.files?.(form.read(textOf(given), env) ?? '', origin) ?? [],
  }
  return { ...option, type }
}

export function toolLayer(name: ToolName, env: Environment, cwd?: string): Layer {
  const { variables, forms } = tools[name]
  return allOptions.flatMap((option): RawValue[] => {
    const label = variables[option.name]
    const value = label && env[label]
    if (!label || !value) return []
    const form = forms?.[option.name]
    const origin = { label, flat: true, cwd }
    return [{ option: form ? withFormat(option, form, env) : option, value, origin }]
  })
}

/** The tools that a level names, even where it is overridden or the verb has no use for it. */
export function toolsNamedIn(layer: Layer): ToolName[] {
  const words = layer.flatMap(({ option, value }) =>
    option.name === 'credentialsFrom' && typeof value === 'string'
      ? value.trim().toLowerCase()
      : [],
  )
  return toolNames.filter((name) => words.includes(name))
}

export function toolSecrets(name: ToolName, env: Environment, cwd?: string): string[] {
  const { loginPassword } = tools[name]
  const password = loginPassword && env[loginPassword]
  const secrets = toolLayer(name, env, cwd).flatMap(
    ({ option, value, origin }) =>
      option.type.secrets?.(value, origin) ??
      // Tauri's variable for the key's id is electron-builder's for the key.
      [String(value)].filter((text) => option.name === 'apiKeyId' && isKeyContent(text)),
  )
  return password ? [...secrets, password] : secrets
}

/** The environment for the stages and their child processes. Windows ignores case in names. */
export function withoutToolVariables(tool: Tool, env: Environment): Environment {
  const names = Object.entries(tool.variables).flatMap(([option, variable]) => [
    variable,
    tool.forms?.[option]?.holder?.(env[variable]?.trim() ?? ''),
  ])
  const hidden = new Set([...names, tool.loginPassword].map((name) => name?.toUpperCase()))
  return Object.fromEntries(Object.entries(env).filter(([name]) => !hidden.has(name.toUpperCase())))
}
