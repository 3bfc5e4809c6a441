import type { Language } from '../../graphics/phrase';

/** What the rewind panel may ask of the page around it. */
export interface RewindLink {
  /** It rejects with an Error whose message is in the page's language. */
  send(command: unknown): Promise<unknown>;
  onNews(listener: (news: unknown) => void): void;
  language(): Language;
  onLanguage(listener: () => void): void;
  openFile(path: string): void;
  /** It never overwrites a file, and gives the path that it used. */
  addFile(path: string, text: string): Promise<string>;
}
