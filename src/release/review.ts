export * from './verifying.js'
