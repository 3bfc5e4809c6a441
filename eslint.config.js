const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const globals = require('globals');
const typescript = require('typescript-eslint');

const ADDONS = { regex: '^(onoff|spi-device|i2c-bus|ads1x15)$', message: 'Use drivers/pi.' };
const HARDWARE = { regex: '/(pi|virtual)(/|$)', message: 'Only src/cli chooses the hardware.' };
const SOURCE = { regex: '/src/', message: 'drivers/ stands alone.' };
const BEYOND_ENGINE = {
  regex: '^(?!\\./|\\.\\./(engine|graphics)/)',
  message: 'The engine and graphics see no I/O and no driver.',
};
const BEYOND_GAMES = {
  regex: '^(?!pipocket$|\\./|\\.\\./[^.])',
  message: "Games import 'pipocket' and each other, as a user's game would.",
};

const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

module.exports = defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['{drivers,src,scripts}/**/*.ts'],
    languageOptions: { parserOptions: { project: ['tsconfig.tools.json', 'tsconfig.pages.json'] } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  {
    // require() is how a part is loaded only when needed, and how a test loads it after its mocks.
    files: ['src/console/**', 'drivers/pi/addons.ts', 'test/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },

  forbid(['drivers/**/*.ts'], [SOURCE, ADDONS]),
  forbid(['src/**/*.ts'], [ADDONS, { ...HARDWARE, allowTypeImports: true }], ['src/cli/**']),
  forbid(['src/cli/**/*.ts'], [ADDONS]),
  forbid(['src/{engine,graphics}/**/*.ts'], [BEYOND_ENGINE]),
  forbid(['src/games/**/*.ts'], [BEYOND_GAMES]),
  {
    files: ['src/{engine,graphics,games}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'console'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
