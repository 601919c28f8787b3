// Node links every static import before it runs any code, and an old Node stops with a SyntaxError
// at a name that its own modules lack. The front ends could then never say which Node they need.

/** The chunks that Node links before a front end runs. */
function linkedAtStart(chunks) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]))
  const linked = new Set(chunks.filter(({ isEntry }) => isEntry))
  for (const { imports } of linked) {
    for (const name of imports) if (byName.has(name)) linked.add(byName.get(name))
  }
  return linked
}

/** Each import stays on its line, so the source maps stay true. */
function withLateNames(code) {
  let count = 0
  return code.replace(/^import \{([^}]+)\} from "(node:[\w/]+)";$/gm, (_, names, module) => {
    const whole = `builtin$${++count}`
    return `import * as ${whole} from "${module}"; const {${names.replaceAll(' as ', ': ')}} = ${whole};`
  })
}

/** The code of each chunk by its path. Those linked at the start look Node's names up as they run. */
export function loadableByOldNode(chunks) {
  const linked = linkedAtStart(chunks)
  return Object.fromEntries(
    chunks.map((chunk) => [
      `dist/${chunk.fileName}`,
      linked.has(chunk) ? withLateNames(chunk.code) : chunk.code,
    ]),
  )
}
