import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['driver.js'], languageOptions: { globals: globals.node } },
  { ignores: ['driver.js'], languageOptions: { globals: globals.browser } },
];
