import picomatch from 'picomatch/posix.js'
import { nameOf } from './tree.js'

/** A glob with no slash is matched against the last component of a path. */
export function globMatcher(text: string): (path: string) => boolean {
  const pattern = text.replace(/^\.\/|\/$/g, '')
  // Electron's helpers have parentheses in their names, which must not become groups.
  const matches = picomatch(pattern.replace(/(?<!\\)[()]/g, '\\$&') || '/', {
    dot: true,
    nonegate: true,
  })
  const isPath = pattern.includes('/')
  return (path) => path === pattern || matches(isPath ? path : nameOf(path))
}
