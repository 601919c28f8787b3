// The variables in which other tools keep credentials. They are read only for --credentials-from.
import { join } from 'node:path'
import type { Environment } from '../core/context.js'
import { invalid, quotedIfSafe, type ValueSource } from './option.js'

/** How a tool writes a key or certificate, where that is not how we do. */
export interface CredentialFormat {
  /** The path or content that the text stands for, or undefined if there is none. */
  read(text: string, env: Environment): string | undefined
  /** The error for text that `read` could not use. */
  refuse(text: string, origin: ValueSource): Error
  /** The name of another variable that holds the content, if the text points to one. */
  holder?(text: string): string | undefined
}

export interface Tool {
  /** By the name of our option. */
  readonly variables: Readonly<Record<string, string>>
  readonly forms?: Readonly<Record<string, CredentialFormat>>
  /** Holds the password of an Apple ID, which the notary's API does not take. */
  readonly loginPassword?: string
}

/** As `importCertificate` in electron-builder reads it, which decodes no percent signs. */
const link: CredentialFormat = {
  read(text: string, env: Environment): string | undefined {
    if (/^https?:\/\//i.test(text)) return undefined
    const home = env.HOME || env.USERPROFILE
    if (home && text.startsWith('~/')) return join(home, text.slice('~/'.length))
    return text.replace(/^file:\/\/(\/(?=[a-z]:))?|^data:[^,]*;base64,/i, '')
  },
  refuse: (_, origin) =>
    invalid(
      origin,
      'is a URL, and machseal downloads no keys: whoever has the URL has the file',
      'Put the output of `base64 < FILE` in it, or download the file first and give its path.',
    ),
}

function holderIn(text: string): string | undefined {
  return /^env:(.*)/.exec(text)?.[1]
}

/** As `BytesFromFileOrEnv` in quill reads it. */
const indirect: CredentialFormat = {
  holder: holderIn,
  read(text: string, env: Environment): string | undefined {
    const holder = holderIn(text)
    if (holder === undefined) return text
    return (Object.hasOwn(env, holder) && env[holder]?.trim()) || undefined
  },
  refuse: (text, origin) =>
    invalid(
      origin,
      `names the variable ${quotedIfSafe(holderIn(text) ?? '')}, which is empty or not set`,
      'Set it for this step. In a fork’s pull request, secrets are empty.',
    ),
}

export const toolNames = ['electron-builder', 'tauri', 'quill'] as const
export type ToolName = (typeof toolNames)[number]

export const tools: Readonly<Record<ToolName, Tool>> = {
  'electron-builder': {
    variables: {
      certificate: 'CSC_LINK',
      certificatePassword: 'CSC_KEY_PASSWORD',
      identity: 'CSC_NAME',
      installerCertificate: 'CSC_INSTALLER_LINK',
      installerCertificatePassword: 'CSC_INSTALLER_KEY_PASSWORD',
      apiKey: 'APPLE_API_KEY',
      apiKeyId: 'APPLE_API_KEY_ID',
      apiIssuer: 'APPLE_API_ISSUER',
    },
    forms: { certificate: link, installerCertificate: link },
    loginPassword: 'APPLE_APP_SPECIFIC_PASSWORD',
  },
  tauri: {
    variables: {
      certificate: 'APPLE_CERTIFICATE',
      certificatePassword: 'APPLE_CERTIFICATE_PASSWORD',
      identity: 'APPLE_SIGNING_IDENTITY',
      apiKey: 'APPLE_API_KEY_PATH',
      apiKeyId: 'APPLE_API_KEY',
      apiIssuer: 'APPLE_API_ISSUER',
      tauriKey: 'TAURI_SIGNING_PRIVATE_KEY',
      tauriKeyPassword: 'TAURI_SIGNING_PRIVATE_KEY_PASSWORD',
    },
    loginPassword: 'APPLE_PASSWORD',
  },
  quill: {
    variables: {
      certificate: 'QUILL_SIGN_P12',
      certificatePassword: 'QUILL_SIGN_PASSWORD',
      apiKey: 'QUILL_NOTARY_KEY',
      apiKeyId: 'QUILL_NOTARY_KEY_ID',
      apiIssuer: 'QUILL_NOTARY_ISSUER',
    },
    forms: { certificate: indirect, apiKey: indirect },
  },
}
