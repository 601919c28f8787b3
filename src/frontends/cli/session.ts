export * from '../shared/run.js'
