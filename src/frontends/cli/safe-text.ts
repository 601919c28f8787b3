export * from '../../verbs/render/safe-text.js'
