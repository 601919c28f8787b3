// Changes to the finished chunks that make Node load them sooner. No line moves, so the source maps
// stay true.

const builtinImport = /^import \{([^}]+)\} from "(node:[\w/]+)";$/gm
const makeRequire =
  'import { createRequire as createRequire$ } from "node:module"; const require$ = createRequire$(import.meta.url); '

/**
 * Importing one of Node's modules also loads all that it would otherwise leave until first use, such
 * as WebCrypto. Requiring it does not. It also lets an old Node get as far as being told which
 * version is needed: an import of a name that it lacks would be a SyntaxError before any code ran.
 */
function withRequiredBuiltins(code) {
  let count = 0
  return code.replace(builtinImport, (_, names, module) => {
    const statement = `const {${names.replaceAll(' as ', ': ')}} = require$("${module}");`
    return count++ === 0 ? makeRequire + statement : statement
  })
}

/**
 * One character outside ASCII makes V8 hold and scan a whole chunk as UTF-16. The bundler escapes all
 * but those in tagged templates, whose raw text might matter. That of a `phrase` does not.
 */
function withAsciiPhrases(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return code.replace(/\bphrase`.*/g, (line) => line.replace(/[\u0080-\uffff]/g, escaped))
}

/** The code of each chunk by its path. */
export function quickToLoad(chunks) {
  return Object.fromEntries(
    chunks.map(({ fileName, code }) => [
      `dist/${fileName}`,
      withAsciiPhrases(withRequiredBuiltins(code)),
    ]),
  )
}
