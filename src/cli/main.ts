#!/usr/bin/env node
import { runCommand } from './command.js'
import { runToExit } from './streams.js'

runToExit(() => runCommand(process.argv.slice(2), process.env))
