export * from './decoding.js'
