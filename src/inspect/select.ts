export * from './inspection.js'
