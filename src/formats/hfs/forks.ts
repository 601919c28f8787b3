export * from './btree.js'
