import { expect, test } from 'vitest'
import { inActionWords, withInputNames } from '../../../src/frontends/action/wording.js'

test.each([
  ['Set --certificate, or use --ad-hoc.', 'Set `certificate`, or use `ad-hoc: true`.'],
  ['Sign with `--flags runtime`, not --no-wait', 'Sign with `flags: runtime`, not `wait: false`'],
  ['Set MACHSEAL_KEY_PIN or --key-pin-file.', 'Set `key-pin`.'],
  [
    'Check --s3-url, then `machseal sign --ad-hoc`',
    'Check `s3-url`, then `machseal sign --ad-hoc`',
  ],
])('an annotation names inputs, not flags: %s', (text, reworded) => {
  expect(withInputNames(text)).toBe(reworded)
})

test.each([
  'Go on later: machseal notarize A.app --submission 1',
  'Run this:\nmachseal remote sign J --relay wss://127.0.0.1',
  'Run `az login --identity`, in dist/--output, with --unheard-of',
  'Demo --quiet.app, --output_dir/x and --output/x',
])('a command, a path and an unknown flag stay: %j', (text) => {
  expect(withInputNames(text)).toBe(text)
})

test('a file’s name and a signer’s own words stay', () => {
  const error = { code: 'signer-failed', path: 'a --quiet', message: 'unknown option --key' }
  const report = { ok: false, findings: [], error: { ...error, hint: 'Check --key.' } }
  expect(inActionWords(report, []).error).toEqual({ ...error, hint: 'Check `key`.' })
})
