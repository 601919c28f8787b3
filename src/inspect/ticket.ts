export * from './cms.js'
