export * from './cms-verify.js'
