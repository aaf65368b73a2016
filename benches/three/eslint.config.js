import js from '@eslint/js';
import globals from 'globals';

const forNode = ['driver.js', 'chromium.js', 'site.js'];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: forNode, languageOptions: { globals: globals.node } },
  { ignores: forNode, languageOptions: { globals: globals.browser } },
];
