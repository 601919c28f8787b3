export * from './trust.js'
