// A target is `{ seeds, run(bytes, seedIndex), mostBytes? }`. `run` refuses its input by throwing
// our error or returning false. Any other error, a slow case or a large allocation is a find.
import { getHeapStatistics } from 'node:v8'
import { MachsealError } from '../../src/core/error.js'
import { mutatorOf, randomOf } from './mutate.js'

const slowSeconds = 1
/** A thousand times the largest seed. */
const usualMostBytes = 64 << 20
const turnSeconds = 0.25

/** Processor time, so that a busy machine makes no case slow. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

function allocatedBytes() {
  const { used_heap_size, external_memory } = getHeapStatistics()
  return used_heap_size + external_memory
}

async function attempt({ run, mostBytes = usualMostBytes }, bytes, seedIndex) {
  const [started, before] = [cpuSeconds(), allocatedBytes()]
  const outcome = {}
  try {
    outcome.isRefused = (await run(bytes, seedIndex)) === false
  } catch (error) {
    if (error instanceof MachsealError && error.code !== 'internal') outcome.isRefused = true
    else outcome.problem = error?.stack ?? String(error)
  }
  outcome.seconds = cpuSeconds() - started
  if (allocatedBytes() - before > mostBytes) outcome.problem ??= 'It allocates too much'
  if (outcome.seconds > slowSeconds) outcome.problem ??= 'It is slow'
  return outcome
}

/** A seed that is itself refused would leave most of its parser untried. */
async function prepare(name, target) {
  for (const [index, seed] of target.seeds.entries()) {
    try {
      if ((await target.run(Buffer.from(seed), index)) === false) throw new Error('It is refused')
    } catch (cause) {
      throw new Error(`Seed ${index} of ${name} is not sound`, { cause })
    }
  }
  const mutators = target.seeds.map((seed) => mutatorOf(Buffer.from(seed)))
  return { name, target, mutators, tried: 0, refused: 0, failed: 0, seconds: 0, told: new Set() }
}

async function tryNext(tally, { seed, onFind }) {
  const { name, target, mutators, told } = tally
  const index = tally.tried++
  const seedIndex = index % mutators.length
  const input = () => mutators[seedIndex](randomOf(seed, index))
  // Stack traces cost more than most parsers, so a failing case is run again to get one. The second
  // run also clears a case that was slow only because of the garbage collector or the compiler.
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 0
  const first = await attempt(target, input(), seedIndex)
  Error.stackTraceLimit = stackTraceLimit
  tally.seconds += first.seconds
  if (first.isRefused) tally.refused++
  if (!first.problem) return
  const { problem = /^It /.test(first.problem) ? undefined : first.problem } = await attempt(
    target,
    input(),
    seedIndex,
  )
  if (!problem) return
  tally.failed++
  const place = /\n +at .*/.exec(problem)?.[0] ?? problem
  if (!told.has(place)) onFind({ name, index, problem, bytes: input() })
  told.add(place)
}

/** The targets take turns, so that each has had its share when `seconds` run out. */
export async function fuzz(targets, options) {
  const { runs, seconds = Number.POSITIVE_INFINITY, onCase } = options
  const tallies = []
  for (const [name, target] of Object.entries(targets)) tallies.push(await prepare(name, target))
  const deadline = Date.now() + seconds * 1000
  const isOpen = ({ tried }) => tried < runs && Date.now() < deadline
  while (tallies.some(isOpen)) {
    for (const [position, tally] of tallies.entries()) {
      for (const end = tally.seconds + turnSeconds; isOpen(tally) && tally.seconds < end; ) {
        onCase?.(position, tally.tried)
        await tryNext(tally, options)
      }
    }
  }
  return tallies
}
