export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words for the screen: the same for everyone, or one wording a language. */
export type Phrase = string | Readonly<Record<Language, string>>;

export function translate(phrase: Phrase, language: Language): string {
  // Users' games are not type-checked, and a bare score is a natural thing to draw.
  return typeof phrase === 'object' ? (phrase[language] ?? phrase.en) : String(phrase);
}

/** Breaks text into lines of at most `columns` characters, between words where it can. */
export function wrap(text: string, columns: number): string[] {
  const width = Math.max(1, Math.floor(columns));
  const lines: string[] = [];
  for (let rest of text.split('\n')) {
    while (rest.length > width) {
      let space = rest.lastIndexOf(' ', width);
      // French sets these apart from their word, but never on another line.
      if (/[?!:;»]/.test(rest.charAt(space + 1))) space = rest.lastIndexOf(' ', space - 1);
      const end = space > 0 ? space : width;
      lines.push(rest.slice(0, end).trimEnd());
      rest = rest.slice(end).trimStart();
    }
    lines.push(rest);
  }
  return lines;
}
