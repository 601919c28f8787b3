export * from '../shared/outcome.js'
