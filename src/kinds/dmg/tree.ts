export * from './reader.js'
