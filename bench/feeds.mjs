import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { samples } from './inputs.mjs'
import { cell, compare, machseal, measure, table, work } from './measure.mjs'

export async function feedsTable({ runs }) {
  const output = join(work, 'published')
  const releasing =
    (...more) =>
    () => {
      rmSync(output, { recursive: true, force: true })
      const formats = ['--package', 'dmg,zip,tar.gz', '--artifact-name', '{name}-{version}-{arch}']
      return measure(
        machseal(
          'release',
          samples.electron,
          '--rehearse',
          ...formats,
          '--output',
          output,
          ...more,
        ),
      )
    }
  const { plain, published } = await compare(
    {
      plain: releasing(),
      published: releasing(
        ...['--feed', 'sparkle,electron,tauri,homebrew'],
        ...['--checksums', join(output, 'SHA256SUMS')],
        ...['--download-url', 'https://example.com/{version}'],
      ),
    },
    runs,
  )
  const added = `${Math.round(100 * (published.seconds / plain.seconds - 1))}%`
  table(
    '`release --rehearse --package dmg,zip,tar.gz` of electron, in seconds / peak MiB',
    'Alone',
    'With all feeds and checksums',
    'Added',
  )(cell(plain), cell(published), added)
}
