export * from './rcodesign-inputs.js'
