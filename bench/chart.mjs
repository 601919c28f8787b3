const [width, left, barHeight] = [640, 110, 14]
const colours = { machseal: '#0969da', floor: '#8c959f', rcodesign: '#bc4c00' }

/** Each workload's bars are scaled to its slowest, since the workloads differ a hundredfold. */
export function chart(results) {
  const marks = results.flatMap(({ name, ours, floor, peer }, row) => {
    const bars = Object.entries({ machseal: ours, floor, rcodesign: peer }).filter(
      ([, taken]) => taken,
    )
    const scale = (width - left - 130) / Math.max(...bars.map(([, { seconds }]) => seconds))
    const top = 10 + row * 4 * barHeight
    return [
      `<text x="8" y="${top + 1.8 * barHeight}">${name}</text>`,
      ...bars.map(([who, { seconds }], at) => {
        const [y, length] = [top + at * barHeight, Math.round(seconds * scale)]
        const bar = `<rect x="${left}" y="${y}" width="${length}" height="${barHeight - 2}" fill="${colours[who]}"/>`
        return `${bar}<text x="${left + length + 6}" y="${y + barHeight - 4}">${who} ${seconds.toFixed(2)} s</text>`
      }),
    ]
  })
  const frame = `width="${width}" height="${10 + results.length * 4 * barHeight}" font-family="sans-serif" font-size="12"`
  const background = '<rect width="100%" height="100%" fill="#fff"/>'
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>`,
    background,
    ...marks,
    '</svg>\n',
  ].join('\n')
}
