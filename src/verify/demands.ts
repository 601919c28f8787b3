export * from './requirement.js'
