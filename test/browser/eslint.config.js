// Paths are relative to the project's root, from which `npm run lint` runs ESLint.
import js from '@eslint/js';
import globals from 'globals';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'];

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['runtime/{report,studio}/page/*.js'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({ property, message: "A writer's text must stay text." })),
      ],
    },
  },
  {
    files: ['runtime/report/page/*.js'],
    rules: {
      // html/assets.cpp joins the modules line by line, into one scope.
      'no-restricted-syntax': [
        'error',
        'ExportDefaultDeclaration',
        'ImportDefaultSpecifier',
        'ImportNamespaceSpecifier',
        'ImportExpression',
      ],
    },
  },
  {
    files: ['test/{browser,studio}/**/*.js', 'runtime/studio/*.js'],
    languageOptions: { globals: globals.node },
  },
];
