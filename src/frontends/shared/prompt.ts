import { createInterface } from 'node:readline'
import { MachsealError } from '../../core/error.js'
import { safeLines } from '../../verbs/render/safe-text.js'

/** Reads one line from the terminal. With no output stream, readline echoes nothing. */
export async function ask(
  question: string,
  answer: 'hidden' | 'shown',
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted()
  const prompt = `${safeLines(question).trimEnd()} `
  const output = answer === 'shown' ? process.stderr : undefined
  const reader = createInterface({ input: process.stdin, output, prompt, terminal: true, signal })
  // In raw mode, Ctrl-C reaches readline and not the process.
  reader.on('SIGINT', () => process.emit('SIGINT'))
  if (output) reader.prompt()
  else process.stderr.write(prompt)
  const line = await new Promise<string | undefined>((resolve) => {
    reader.once('line', resolve).once('close', () => resolve(undefined))
  })
  reader.close()
  if (!output || line === undefined) process.stderr.write('\n')
  signal.throwIfAborted()
  if (line !== undefined) return line
  throw new MachsealError('usage', 'The question was not answered', {
    hint: 'Run the command again, and end the answer with Enter.',
  })
}
