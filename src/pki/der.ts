export * from '../formats/der.js'
