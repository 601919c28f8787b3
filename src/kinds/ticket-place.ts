export * from './stored-signature.js'
