// Names and messages come from files and servers. Printed raw, they could move the cursor, reorder
// a line, or be taken by a CI runner for a command.

const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu
const commandMarks = /(?<=^|\s):(?=:)|#(?=#(?:vso)?\[)/g

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** One line, whatever the text holds. */
export function safeLine(text: string): string {
  return text.replace(unprintable, escaped).replace(commandMarks, escaped)
}

/** A message that may have several lines, of which the later ones are indented. */
export function safeLines(text: string, indent = '  '): string {
  return text.split(/\r?\n/).map(safeLine).join(`\n${indent}`)
}

/** The escapes are JSON's own, so it parses to the same value. */
export function safeJson(value: unknown, indent?: number): string {
  return safeLines(JSON.stringify(value, undefined, indent), '')
}

/** Adds a colour or a weight where the output can show one. */
export type Paint = (format: 'red' | 'yellow' | 'green' | 'bold' | 'dim', text: string) => string
