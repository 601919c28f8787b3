export * from './certificate.js'
