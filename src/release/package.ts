import { basename, extname, join, resolve } from 'node:path'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Result } from '../core/result.js'
import { formats } from '../options/packaging.js'
import type { Settings } from '../options/settings.js'
import { isIntoFolder, outputBeside } from './file-output.js'
import type { Input } from './inputs.js'
import { findOnlyInput } from './packing-input.js'
import { stemOf } from './products/builder.js'
import { type Format, openPacker } from './products/products.js'

function formatOf(asked: Format | undefined, file: string | undefined): Format {
  const named = formats.find((format) => extname(file ?? '').toLowerCase() === `.${format}`)
  if (asked && named && asked !== named) {
    throw new MachsealError('usage', `The format is ${asked}, but the output ends in .${named}`, {
      hint: 'Change --format or --output.',
    })
  }
  const format = asked ?? named
  if (format) return format
  throw new MachsealError('usage', 'Nothing says what to build', {
    hint: 'Pass --format dmg, pkg or zip, or an --output with such an extension.',
  })
}

function placeOutput(input: Input, settings: Settings): { format: Format; output: Input } {
  const { output: given = join(input.label, '../') } = settings
  const file = isIntoFolder(given) ? undefined : given
  const format = formatOf(settings.format, file)
  const name = `${stemOf(basename(resolve(input.label)))}.${format}`
  return { format, output: outputBeside(input, file ?? join(given, name)) }
}

export async function buildPackage(
  paths: readonly string[],
  settings: Settings,
  context: Context,
): Promise<Result> {
  const input = await findOnlyInput(paths, context)
  const { format, output } = placeOutput(input, settings)
  const packer = await openPacker(format, settings, context)
  await packer.write(input, output)
  return { ok: true, findings: [], outputs: [output.label] }
}
