const BOARD_LINE = /^(\uFEFF?[ \t]*["']?board["']?[ \t]*=[ \t]*)[^#\r\n]*[^#\s]/im;

/** Sets `board` in a valid config. Every other line and comment stays as it was. */
export function withBoard(toml: string, board: string): string {
  const value = JSON.stringify(board);
  if (BOARD_LINE.test(toml)) return toml.replace(BOARD_LINE, (_line, key) => key + value);
  const newline = toml.includes('\r\n') ? '\r\n' : '\n';
  return toml.replace(/^\uFEFF?/, (mark) => `${mark}board = ${value}${newline}`);
}
