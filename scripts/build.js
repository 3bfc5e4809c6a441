// Compiles the console with tsc, and bundles each browser page (src/*/page) with esbuild.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

process.chdir(path.join(__dirname, '..'));
fs.rmSync('dist', { recursive: true, force: true });

const tsc = spawnSync(process.execPath, [require.resolve('typescript/bin/tsc')], {
  stdio: 'inherit',
});
if (tsc.status !== 0) process.exit(1);

for (const name of fs.readdirSync('src')) {
  const page = `src/${name}/page`;
  if (!fs.existsSync(`${page}/index.html`)) continue;
  esbuild.buildSync({
    entryPoints: ['index.html', 'main.ts', 'style.css'].map((file) => `${page}/${file}`),
    outdir: `dist/pages/${name}`,
    bundle: true,
    loader: { '.html': 'copy' },
    target: 'es2020',
  });
}

fs.chmodSync(require('../package.json').bin.pipocket, 0o755);
fs.writeFileSync('dist/.built', '');
