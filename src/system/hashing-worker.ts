export * from './hashing-pieces.js'
