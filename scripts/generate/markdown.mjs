export function code(text) {
  return `\`${text}\``
}

/** Help text is plain, for the terminal. Here its flags become code, unless they are in code already. */
export function prose(text) {
  return text.replace(/`[^`]*`|(?<=^|\s)--[a-z][a-z-]*/g, (match) =>
    match.startsWith('`') ? match : code(match),
  )
}

export function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n')
}

export function fenced(language, lines) {
  return [`\`\`\`${language}`, ...lines, '```'].join('\n')
}

export function page(title, source, blocks) {
  const note = `<!-- Written by \`npm run bundle\` from ${source}. -->`
  return `${[note, `# ${title}`, ...blocks].join('\n\n')}\n`
}
