import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { decodeText } from '../core/text.js'
import { readSettingsFile } from '../system/files.js'

export interface SecretSettings {
  readonly remoteSecret?: string
  readonly remoteSecretFile?: string
}

/** Without white space around it, so that a file, a variable and a CI secret agree. */
export function givenSecret(
  { remoteSecret, remoteSecretFile }: SecretSettings,
  context: Pick<Context, 'secret'>,
): string | undefined {
  if (remoteSecretFile === undefined) return remoteSecret?.trim() || undefined
  const secret = readSecret(remoteSecretFile)
  context.secret(secret)
  return secret
}

/** Errors leave the path out, since people give the secret itself by mistake. */
function readSecret(file: string): string {
  try {
    const secret = decodeText(readSettingsFile(file)).trim()
    if (secret !== '') return secret
    throw new MachsealError('bad-credentials', 'The file is empty', {
      hint: 'Write the shared secret into it.',
    })
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
    throw new MachsealError(error.code, error.message, {
      path: '--remote-secret-file',
      hint: error.hint,
    })
  }
}
