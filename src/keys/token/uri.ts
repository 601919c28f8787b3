// RFC 7512: pkcs11:token=NAME;object=LABEL;id=%01?module-path=FILE&pin-source=FILE

import { MachsealError } from '../../core/error.js'
import { phrase, type Text } from '../../core/phrase.js'

export interface TokenUri {
  /** Each must equal the token's field of that name. */
  readonly token: Readonly<Partial<Record<TokenField, string>>>
  readonly id?: Buffer
  readonly label?: string
  readonly modulePath?: string
  readonly moduleName?: string
  readonly pin?: string
  readonly pinSource?: string
}

export const tokenFields = ['token', 'manufacturer', 'model', 'serial', 'slot-id'] as const
export type TokenField = (typeof tokenFields)[number]

const understood = [
  ...tokenFields,
  'id',
  'object',
  'piv-slot',
  'module-path',
  'module-name',
  'pin-value',
  'pin-source',
]
/** Other tools print these attributes. They select nothing more once the module is chosen. */
const ignored =
  /^(type|library-(manufacturer|description|version)|slot-(manufacturer|description))$/

/** The id of the key in a PIV slot is the slot's position in this list, counted from 1. */
export const pivSlots = [
  '9a',
  '9c',
  '9d',
  '9e',
  ...Array.from({ length: 20 }, (_, index) => (0x82 + index).toString(16)),
]

/**
 * No error quotes the URI. If a PIN holds an unescaped & or ;, its rest would be shown as an
 * attribute name.
 */
export function parseTokenUri(uri: string, option: Text): TokenUri {
  const refuse = (problem: string, hint: string): never => {
    throw new MachsealError('usage', phrase`The pkcs11: URI of ${option} ${problem}`, { hint })
  }
  const values = new Map<string, Buffer>()
  for (const part of uri.slice('pkcs11:'.length).split(/[;?&]/).filter(Boolean)) {
    const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(part) ?? []
    if (ignored.test(name)) continue
    if (!understood.includes(name) || values.has(name)) {
      refuse(
        'has an unknown or repeated attribute',
        `It takes ${understood.join(', ')}. In a value, write ; ? & as %3B %3F %26.`,
      )
    }
    if (/%(?![\da-f]{2})/i.test(value)) refuse('has a stray %', 'Write it as %25.')
    values.set(name, percentDecoded(value))
  }
  const text = (name: string): string | undefined => values.get(name)?.toString()
  const slot = text('piv-slot')?.toLowerCase()
  if (slot !== undefined && (!pivSlots.includes(slot) || values.has('id'))) {
    refuse('has a wrong piv-slot, or an id beside it', 'The slots are 9a, 9c, 9d, 9e and 82 to 95.')
  }
  return {
    token: Object.fromEntries(
      tokenFields.filter((name) => values.has(name)).map((name) => [name, text(name)]),
    ),
    id: slot ? Buffer.of(pivSlots.indexOf(slot) + 1) : values.get('id'),
    label: text('object'),
    modulePath: text('module-path'),
    moduleName: text('module-name'),
    pin: text('pin-value'),
    // A file URL has a slash before a Windows drive.
    pinSource: text('pin-source')?.replace(/^file:(\/\/)?(\/(?=[a-z]:[\\/]))?/i, ''),
  }
}

function percentDecoded(value: string): Buffer {
  const pieces = value.split(/%([\da-f]{2})/i)
  return Buffer.concat(pieces.map((piece, index) => Buffer.from(piece, index % 2 ? 'hex' : 'utf8')))
}

/** The URI that selects exactly one key. It holds no PIN. */
export function keyUri(
  token: Readonly<Record<TokenField, string>>,
  id: Buffer,
  modulePath: string,
): string {
  const path = [
    `token=${encodeURIComponent(token.token)}`,
    `serial=${encodeURIComponent(token.serial)}`,
    `id=${id.toString('hex').replace(/../g, '%$&')}`,
  ]
  return `pkcs11:${path.join(';')}?module-path=${encodeURIComponent(modulePath).replaceAll('%2F', '/')}`
}
