export * from '../pbzx.js'
