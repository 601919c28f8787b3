import type { Bundle } from './code.js'

export function profilePath({ layout }: Bundle): string {
  const name = layout.style === 'flat' ? 'embedded.mobileprovision' : 'embedded.provisionprofile'
  return `${layout.root}/${name}`
}
