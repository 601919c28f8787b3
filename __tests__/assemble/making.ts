import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect } from 'vitest'
import { parsePlist } from '../../src/formats/plist/plist.js'
import { plistToJson } from '../../src/formats/plist/value.js'
import { package as buildPackage, check, release } from '../../src/index.js'
import { codesOf, offline, standIns } from '../support/apple.js'
import { addFiles, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'

export const bundleId = 'com.example.demo'

/** `colourAt` gives the four bytes of a pixel. */
export function png(width, height = width, colourAt = (x, y) => [x & 255, y & 255, 90, 255]) {
  const picture = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) {
    picture.data.set(colourAt(at % width, Math.floor(at / width)), 4 * at)
  }
  return PNG.sync.write(picture, { filterType: 0 })
}

export const infoAt = (path) => plistToJson(parsePlist(readFileSync(path)))

/** A folder of these files, in which `demo` is made into `out/NAME.app`. Paths are relative to it. */
export function workshop(files) {
  const folder = addFiles(tempFolder(), files)
  const at = (path) => join(folder, path)
  const inApp = (path = '') =>
    at(`out/${readdirSync(at('out')).find((name) => name.endsWith('.app'))}/Contents/${path}`)

  function optionsOf({ input: _, ...options }) {
    for (const name of ['icon', 'infoPlist']) options[name] &&= at(options[name])
    for (const name of ['resource', 'libraryPath']) options[name] &&= options[name].map(at)
    return { bundleId, output: at('out/'), ...options }
  }

  const make = (options = {}) =>
    buildPackage(at(options.input ?? 'demo'), { ...offline, format: 'app', ...optionsOf(options) })

  return {
    at,
    inApp,
    make,
    info: () => infoAt(inApp('Info.plist')),
    /** The app must come out stapled, and fit to start. */
    async release(options = {}) {
      const apple = await standIns()
      const all = { ...apple.options, package: ['app'], ...optionsOf(options) }
      const result = await release(at(options.input ?? 'demo'), all)
      expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([])
      expect(result.ok).toBe(true)
      expect(codesOf(await check(join(inApp(), '..'), apple.trusting))).toEqual([])
      return result
    },
    /** Resolves to the error, once it is known that nothing was written. */
    async refusal(options) {
      const before = snapshot(folder)
      const error = await make(options).then(
        () => expect.unreachable('It was not refused'),
        (thrown) => thrown,
      )
      expect(error.name, error.stack).toBe('MachsealError')
      expect(snapshot(folder)).toEqual(before)
      return { code: error.code, path: error.path, message: error.message, hint: error.hint }
    },
  }
}

export const containing = (text) => expect.stringContaining(text)
