export * from './issue.js'
