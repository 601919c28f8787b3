import { limits } from '../../src/core/limits.js'
import { page, table } from './markdown.mjs'

const units = { GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10 }

function row({ most, of }) {
  const [unit, size] = Object.entries(units).find(([, size]) => most % size === 0) ?? []
  if (!unit || !of.startsWith('bytes ')) return [most.toLocaleString('en'), of]
  return [`${most / size} ${unit}`, of.slice('bytes '.length)]
}

export function limitsPage() {
  return page('Limits', 'src/core/limits.ts', [
    'Input past one of these limits is refused, with a message that names the limit.',
    table(['At most', 'What'], Object.values(limits).map(row)),
  ])
}
