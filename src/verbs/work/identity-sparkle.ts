// `identity sparkle`, which makes the key of a Sparkle feed or shows its public half.

import { resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { newSparkleKey, readSparkleKey } from '../../keys/sparkle.js'
import type { Settings } from '../../options/settings.js'
import { writeNewFile } from '../../system/files.js'
import type { SparkleKeyResult } from '../identity.js'

export async function identitySparkle(
  _paths: readonly string[],
  { output, sparkleKey }: Settings,
  context: Context,
): Promise<SparkleKeyResult> {
  if (output !== undefined && sparkleKey !== undefined) {
    const message = phrase`${flag('output')} makes a new key, and would not use ${flag('sparkleKey')}`
    throw new MachsealError('usage', message, { hint: 'Give only one of the two.' })
  }
  if (output !== undefined) {
    const { publicKey, secret } = newSparkleKey()
    writeNewFile(resolve(context.cwd, output), secret, 0o600)
    return { ok: true, findings: [], outputs: [output], publicKey }
  }
  if (sparkleKey !== undefined)
    return { ok: true, findings: [], publicKey: readSparkleKey(sparkleKey, context).publicKey }
  throw new MachsealError('usage', 'identity sparkle needs a key, or a place for a new one', {
    hint: phrase`Give ${flag('output')} FILE to make a key, or ${flag('sparkleKey')} to see its public half.`,
  })
}
