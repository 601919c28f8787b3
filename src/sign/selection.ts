// Which rules and exclusions reach which code.

import { MachsealError } from '../core/error.js'
import { globMatcher } from '../core/glob.js'
import { flag, phrase } from '../core/phrase.js'
import { parentOf, pathBelow, walk } from '../core/tree.js'
import {
  allCode,
  type Code,
  executablePath,
  isSignable,
  type Place,
  placeAt,
} from '../kinds/code.js'
import type { PathOptions, SigningOptions } from './options.js'

interface Glob {
  readonly text: string
  test(path: string): boolean
  isUsed: boolean
}

function compileGlob(text: string): Glob {
  return { text, isUsed: false, test: globMatcher(text) }
}

/** A glob is tried below the top item and below the input. With no slash, it is tried on names. */
export class Selection {
  readonly #rules: readonly { readonly glob: Glob; readonly options: PathOptions }[]
  readonly #exclusions: readonly Glob[]

  constructor({ rules, exclude }: Pick<SigningOptions, 'rules' | 'exclude'>) {
    this.#rules = rules.map(({ match, options }) => ({ glob: compileGlob(match), options }))
    this.#exclusions = exclude.map(compileGlob)
  }

  /** `bases` are the labels of the input and of the top item. */
  optionsFor(code: Code, bases: readonly string[]): PathOptions {
    const paths = pathsOf(code, bases)
    const fitting = this.#rules.filter(({ glob }) => fits(glob, paths))
    return Object.assign({}, ...fitting.map(({ options }) => options))
  }

  /** Marks the rules that match kept code as used, so that they are not reported as typos. */
  passOver(code: Code, input: string): void {
    for (const inner of allCode([code])) this.optionsFor(inner, [input, code.label])
  }

  /** Excluding a folder excludes all that is in it. An input itself is never excluded. */
  isExcluded(code: Code, input: string, top: Code | undefined): boolean {
    if (code.label === input) return false
    const bases = top ? [input, top.label] : [input]
    const paths = pathsOf(code, bases).flatMap(withParents)
    return this.#exclusions.filter((glob) => fits(glob, paths)).length > 0
  }

  /** A glob that fits nothing is a typo, and would leave code signed in a way that nobody meant. */
  requireAllUsed(tops: readonly Place[]): void {
    const rule = this.#rules.find(({ glob }) => !glob.isUsed)
    const fitsData = ({ test }: Glob): boolean =>
      tops.some(({ tree, path }) =>
        [...walk(tree, path)].some(([below]) => test(pathBelow(path, below) ?? '')),
      )
    const exclusion = this.#exclusions.find((glob) => !glob.isUsed && !fitsData(glob))
    const hint = phrase`Globs start below the top item, as in Contents/MacOS/*. Correct it in ${flag('exclude')} or machseal.yml. \`machseal inspect\` lists the paths.`
    if (rule) {
      throw new MachsealError(
        'bad-config',
        `The rule for ${rule.glob.text} matches no code that is signed`,
        { hint },
      )
    }
    if (exclusion)
      throw new MachsealError(
        'usage',
        phrase`${flag('exclude')} ${exclusion.text} matches nothing`,
        { hint },
      )
  }
}

function fits(glob: Glob, paths: readonly string[]): boolean {
  const found = paths.some(glob.test)
  glob.isUsed ||= found
  return found
}

function pathsOf(code: Code, bases: readonly string[]): string[] {
  const labels = [
    code.label,
    ...(isSignable(code) ? [placeAt(code, executablePath(code)).label] : []),
  ]
  return bases.flatMap((base) => labels.flatMap((label) => pathBelow(base, label) || []))
}

function withParents(path: string): string[] {
  return path === '' ? [] : [path, ...withParents(parentOf(path))]
}
