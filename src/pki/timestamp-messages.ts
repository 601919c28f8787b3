export * from './timestamp.js'
