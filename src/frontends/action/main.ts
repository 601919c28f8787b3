import { sizeThreadPool } from '../../system/worker-pool.js'
import { runToExit } from '../shared/streams.js'
import { runStep } from './step.js'

sizeThreadPool(process.env)
runToExit(() => runStep(process.env))
