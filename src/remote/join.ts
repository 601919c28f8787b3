export * from './lender.js'
