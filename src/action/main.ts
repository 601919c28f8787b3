import { runToExit } from '../cli/streams.js'
import { runStep } from './step.js'

runToExit(() => runStep(process.env))
