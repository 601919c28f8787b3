import { parse } from 'node:path'

function nameOf(moduleId) {
  const id = moduleId.replaceAll('\\', '/')
  const [, library] = /.*node_modules\/(?:@[^/]+\/)?([^/]+)/.exec(id) ?? []
  if (!library) return /.*\/src\/(.+)\.ts$/.exec(id)?.[1].replaceAll('/', '-')
  const [file] = parse(id).name.split('.')
  return ['index', library].includes(file) ? library : `${library}-${file}`
}

/**
 * Names a chunk after its group, or else after the module that loads it: our own modules by their
 * path below src/, and others by their package. Names have no hash, so they stay the same from one
 * build to the next.
 */
export function chunkNamer(groups) {
  return ({ name, facadeModuleId, moduleIds }) => {
    const isGroup = groups.some(
      (group) => group.name === name && moduleIds.some((id) => group.test.test(id)),
    )
    return `${(!isGroup && nameOf(facadeModuleId ?? moduleIds.at(-1))) || name}.js`
  }
}
