export * from './cms-sign.js'
