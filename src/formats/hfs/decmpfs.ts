export * from '../decmpfs.js'
