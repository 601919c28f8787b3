export * from '../lzfse.js'
