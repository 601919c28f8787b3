/** One line, whatever the text holds. */
export declare function safeLine(text: string): string;
/** A message that may have several lines, of which the later ones are indented. */
export declare function safeLines(text: string, indent?: string): string;
/** The escapes are JSON's own, so it parses to the same value. */
export declare function safeJson(value: unknown, indent?: number): string;
/** Adds a colour or a weight where the output can show one. */
export type Paint = (format: 'red' | 'yellow' | 'green' | 'bold' | 'dim', text: string) => string;
