const ROW = 30;
const [LABELS_WIDTH, BARS_WIDTH, WIDTH] = [150, 440, 680];
const DECADES = { from: 2, to: 4.6 };

/** Bars on a logarithmic scale, as SVG. The first is the one to stand out. */
export function barChart(title: string, bars: [label: string, us: number][]): string {
  const along = (us: number): number =>
    Math.round(((Math.log10(us) - DECADES.from) / (DECADES.to - DECADES.from)) * BARS_WIDTH);
  const bottom = 44 + bars.length * ROW;
  const rules = [100, 1000, 10_000].map((us) => {
    const x = LABELS_WIDTH + along(us);
    return `<path d="M${x} 40V${bottom}" stroke="#4c588c"/><text x="${x}" y="${bottom + 18}" text-anchor="middle" fill="#9ca8d0">${us.toLocaleString('en')} µs</text>`;
  });
  const rows = bars.map(([label, us], index) => {
    const y = 46 + index * ROW;
    return [
      `<text x="${LABELS_WIDTH - 10}" y="${y + 15}" text-anchor="end">${label}</text>`,
      `<rect x="${LABELS_WIDTH}" y="${y}" width="${along(us)}" height="20" fill="${index === 0 ? '#ffc040' : '#7d89bd'}"/>`,
      `<text x="${LABELS_WIDTH + along(us) + 8}" y="${y + 15}">${Math.round(us).toLocaleString('en')}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 32}" font-family="sans-serif" font-size="14" fill="#f0f4fc">`,
    '<rect width="100%" height="100%" rx="8" fill="#10142c"/>',
    `<text x="16" y="26" font-weight="bold">${title}</text>`,
    ...rules,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
