// What leads to a key service: the key's URI, and the variables and files of the vendor's own tools.
import type { Context } from '../../core/context.js'
import { inFile, MachsealError } from '../../core/error.js'
import { decodeText } from '../../core/text.js'
import { asPrivateUrl } from '../../core/url.js'
import { readKeyFile } from '../material.js'

export function badUri(option: string, form: string): MachsealError {
  return new MachsealError('usage', `${option} is not a well-formed URI`, {
    hint: `Write it as ${form}`,
  })
}

export function isLoopbackHost(host: string): boolean {
  return asPrivateUrl(`http://${host}`) !== undefined
}

/** A URL that will be sent secrets. This also keeps every metadata address out of reach. */
export function privateUrl(text: string, source: string): string {
  const url = asPrivateUrl(text)
  if (url) return url.href.replace(/\/$/, '')
  throw new MachsealError('usage', `${source} is not an https URL`, {
    hint: 'Write it as https://HOST. Plain http is for loopback addresses only.',
  })
}

/** The host in a key's URI. Emulators on loopback have no TLS. */
export function hostUrl(host: string, option: string): string {
  return privateUrl(`${isLoopbackHost(host) ? 'http' : 'https'}://${host}`, `The host in ${option}`)
}

/** The first of these variables that is set. */
export function variable({ env }: Context, ...names: readonly string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean)
}

/** The URL in the first of these variables that is set. */
export function endpoint(context: Context, ...names: readonly string[]): string | undefined {
  const name = names.find((one) => variable(context, one))
  return name && privateUrl(variable(context, name) ?? '', name)
}

export function textIn(path: string, context: Context): string {
  return inFile(path, () => decodeText(readKeyFile(path, context)).trim())
}
