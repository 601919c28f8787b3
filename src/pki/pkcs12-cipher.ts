export * from './pkcs12.js'
