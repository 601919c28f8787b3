export * from './replies.js'
