const ROW = 30;
const [LABELS_WIDTH, BARS_WIDTH, WIDTH] = [150, 440, 680];
const POWERS_OF_TEN = { from: 2, to: 4.6 };

/** Draws bars on a logarithmic scale, as SVG. The first bar has a brighter colour. */
export function barChart(title: string, bars: [label: string, us: number][]): string {
  const barLength = (us: number): number =>
    Math.round(
      ((Math.log10(us) - POWERS_OF_TEN.from) / (POWERS_OF_TEN.to - POWERS_OF_TEN.from)) *
        BARS_WIDTH,
    );
  const bottom = 44 + bars.length * ROW;
  const gridLines = [100, 1000, 10_000].map((us) => {
    const x = LABELS_WIDTH + barLength(us);
    return `<path d="M${x} 40V${bottom}" stroke="#4c588c"/><text x="${x}" y="${bottom + 18}" text-anchor="middle" fill="#9ca8d0">${us.toLocaleString('en')} µs</text>`;
  });
  const rows = bars.map(([label, us], index) => {
    const y = 46 + index * ROW;
    return [
      `<text x="${LABELS_WIDTH - 10}" y="${y + 15}" text-anchor="end">${label}</text>`,
      `<rect x="${LABELS_WIDTH}" y="${y}" width="${barLength(us)}" height="20" fill="${index === 0 ? '#ffc040' : '#7d89bd'}"/>`,
      `<text x="${LABELS_WIDTH + barLength(us) + 8}" y="${y + 15}">${Math.round(us).toLocaleString('en')}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 32}" font-family="sans-serif" font-size="14" fill="#f0f4fc">`,
    '<rect width="100%" height="100%" rx="8" fill="#10142c"/>',
    `<text x="16" y="26" font-weight="bold">${title}</text>`,
    ...gridLines,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
