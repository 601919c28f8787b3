export * from '../ticket.js'
