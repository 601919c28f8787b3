// Slow tables and properties, of which the quick suite runs a part and the acceptance suite the rest.
import { test } from 'vitest'
import { acceptance } from './outside.js'

/** Like `test.for`, but only the first row is a quick test. */
export function firstIsQuick([first, ...others]) {
  return (name, body) => {
    test.for([first])(name, body)
    test.for(others)(name, acceptance, body)
  }
}

/** A property, whose `body` gets the number of runs: a fifth of them in the quick suite. */
export function sweep(name, runs, body) {
  test(name, () => body(Math.ceil(runs / 5)))
  test(`${name}, in ${runs} runs`, acceptance, () => body(runs))
}
