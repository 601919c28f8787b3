// Text that names options. An option is `--api-key` on the command line, `api-key` in a workflow
// and APPLE_API_KEY to another tool, so a message holds it as data and the front end spells it.
//
//   hint: phrase`Leave out ${flag('teamId')}, or sign with ${quotedFlag('flags', 'none')}.`
//
// A phrase in a plain template or in `String()` reads as on the command line, and is plain text
// from then on. Whatever else is put into a phrase, such as a file's name, is never respelt.

export interface OptionMention {
  /** As it is declared: `apiKeyId`. */
  readonly name: string
  /** The value that the text suggests for it. False turns a switch off. */
  readonly value?: string | false
  /** How the command line spells it. */
  readonly text: string
}

export class Phrase {
  readonly parts: readonly (string | OptionMention)[]

  constructor(parts: readonly (string | OptionMention)[]) {
    this.parts = parts
  }

  toString(): string {
    return spell(this, ({ text }) => text)
  }

  toJSON(): string {
    return this.toString()
  }
}

/** A plain string serves wherever no option is named. */
export type Text = string | Phrase

/** A front end's name for an option. With undefined, the mention stays as it is. */
export type Spelling = (mention: OptionMention) => string | undefined

function partsOf(text: Text | number): Phrase['parts'] {
  return text instanceof Phrase ? text.parts : [String(text)]
}

export function phrase(literals: TemplateStringsArray, ...values: (Text | number)[]): Phrase {
  return new Phrase(literals.flatMap((literal, at) => [literal, ...partsOf(values[at] ?? '')]))
}

/** Joins those of the texts that are not empty. */
export function joinTexts(texts: readonly (Text | undefined)[], separator: string): Phrase {
  const present = texts.filter((text): text is Text => text !== undefined && String(text) !== '')
  return new Phrase(present.flatMap((text, at) => [at > 0 ? separator : '', ...partsOf(text)]))
}

/** `apiKeyId` as a flag or an action input: `api-key-id`. */
export function kebabName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
}

export function variableName(name: string): string {
  return `MACHSEAL_${kebabName(name).replaceAll('-', '_').toUpperCase()}`
}

/** An option, by its declared name. With `false` for a value, it is the `--no-` form. */
export function flag(name: string, value?: string | false): Phrase {
  const spelt = `--${value === false ? 'no-' : ''}${kebabName(name)}`
  return new Phrase([{ name, value, text: value ? `${spelt} ${value}` : spelt }])
}

/** The same, between backticks. */
export function quotedFlag(name: string, value?: string | false): Phrase {
  return new Phrase([{ name, value, text: `\`${flag(name, value)}\`` }])
}

/** A password has no flag, so the command line names its variable and its file's flag. */
export function passwordOption(name: string): Phrase {
  return new Phrase([{ name, text: `${variableName(name)} or --${kebabName(name)}-file` }])
}

export function optionsIn(text: Text | undefined): string[] {
  return partsOf(text ?? '').flatMap((part) => (typeof part === 'string' ? [] : part.name))
}

/** The options that `spelling` has a name for become plain text, and the others stay data. */
export function respell(text: Text, spelling: Spelling): Phrase {
  return new Phrase(
    partsOf(text).map((part) => (typeof part === 'string' ? part : (spelling(part) ?? part))),
  )
}

export function spell(text: Text, spelling: Spelling): string {
  const spelt = respell(text, spelling).parts
  return spelt.map((part) => (typeof part === 'string' ? part : part.text)).join('')
}
