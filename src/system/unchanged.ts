export * from './disk-tree.js'
