// Colours TOML and WGSL. GLSL is near enough to WGSL for that.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const NUMBER = /0x[\da-f]+[iu]?|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?[fhiu]?/i;

const toml = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /#.*/, token: 'comment' },
      { regex: /\[\[?[A-Za-z_][^\]=,]*\]\]?/, token: 'heading', sol: true },
      { regex: /"""|'''/, token: 'string', next: 'longText' },
      { regex: /"(?:\\.|[^"\\])*"?|'[^']*'?/, token: 'string' },
      { regex: /[\w.-]+(?=\s*=)/, token: 'propertyName' },
      { regex: /(?:true|false)\b/, token: 'number' },
      { regex: NUMBER, token: 'number' },
      { regex: /[[\]{},=]/, token: 'punctuation' },
      { regex: /\w+/, token: null },
    ],
    longText: [
      { regex: /.*?(?:"""|''')/, token: 'string', next: 'start' },
      { regex: /.+/, token: 'string' },
    ],
    languageData: { commentTokens: { line: '#' } },
  }),
);

const KEYWORDS =
  'alias break case const continue default discard else fn for if import let loop return struct switch var while';

const wgsl = StreamLanguage.define(
  simpleMode({
    start: [
      { regex: /\/\/ =.*/, token: 'string' },
      { regex: /\/\/.*/, token: 'comment' },
      { regex: /\/\*/, token: 'comment', next: 'comment' },
      { regex: new RegExp(`(?:${KEYWORDS.replaceAll(' ', '|')})\\b|@\\w+`), token: 'keyword' },
      { regex: /(?:true|false)\b|[A-Z][A-Z\d_]+\b/, token: 'number' },
      {
        regex: /(?:[fiu]32|f16|bool|float|int|array|texture_\w+|(?:vec|mat)\d\w*|[A-Z]\w*)\b/,
        token: 'typeName',
      },
      { regex: /[a-z_]\w*(?=\()/, token: 'propertyName' },
      { regex: /[a-z_]\w*/, token: null },
      { regex: NUMBER, token: 'number' },
      { regex: /\{/, token: 'punctuation', indent: true },
      { regex: /\}/, token: 'punctuation', dedent: true },
      { regex: /[[\](),;:]/, token: 'punctuation' },
    ],
    comment: [
      { regex: /.*?\*\//, token: 'comment', next: 'start' },
      { regex: /.+/, token: 'comment' },
    ],
    languageData: { commentTokens: { line: '//' } },
  }),
);

const colors = HighlightStyle.define([
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.heading, tags.keyword], class: 'keyword' },
  { tag: tags.string, class: 'string' },
  { tag: tags.number, class: 'number' },
  { tag: tags.propertyName, class: 'name' },
  { tag: tags.typeName, class: 'type' },
  { tag: tags.punctuation, class: 'punctuation' },
]);

export function languageOf(file: string): Extension {
  return [/\.toml$/i.test(file) ? toml : wgsl, syntaxHighlighting(colors)];
}
