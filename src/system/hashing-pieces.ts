export * from './hashing.js'
