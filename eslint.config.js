import js from '@eslint/js'
import {createTypeScriptImportResolver} from 'eslint-import-resolver-typescript'
import importX from 'eslint-plugin-import-x'
import importSort from 'eslint-plugin-simple-import-sort'
import globals from 'globals'
import tseslint from 'typescript-eslint'

// Top to bottom. A folder imports only from rows below its own, unless its row allows neighbours.
const LAYERS = [
  {folders: ['commands']},
  {folders: ['ui', 'report'], neighbours: true},
  {folders: ['workflows']},
  {folders: ['rehearse']},
  {folders: ['pair', 'convert', 'verify', 'blocks']},
  {folders: ['route']},
  {folders: ['catalog', 'emulator']},
  {folders: ['config']},
  {folders: ['state', 'plan', 'hcl', 'terraform', 'edits']},
  {folders: ['model']},
]

const BARRED_SYNTAX = [
  {
    selector: 'CallExpression:matches([callee.name="realpathSync"], [callee.property.name="realpathSync"])',
    message: 'Use realpathSync.native, which gives a folder one spelling on Windows and macOS too.',
  },
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init:not(:has(> SpreadElement))',
    message: 'Declare one name at a time.',
  },
  {
    selector: ':matches(PropertyDefinition, MethodDefinition[kind!="constructor"])[accessibility="private"]',
    message: 'Use a # name.',
  },
]

function importRule(folder, row) {
  const above = LAYERS.slice(0, row).flatMap((layer) => layer.folders)
  const beside = LAYERS[row].neighbours ? [] : LAYERS[row].folders.filter((other) => other !== folder)
  const barred = [...above, ...beside]
  const patterns = []
  if (barred.length > 0) {
    patterns.push({regex: `^(\\.\\./)+(${barred.join('|')})/`, message: 'Imports point down the layers only.'})
  }
  if (folder !== 'hcl') patterns.push({regex: 'tree-sitter', message: 'Only src/hcl knows the parser.'})
  return {files: [`src/${folder}/**`], rules: {'no-restricted-imports': ['error', {patterns}]}}
}

export default tseslint.config(
  {ignores: ['dist', 'coverage', '.tools']},
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: {globals: globals.node},
    plugins: {'simple-import-sort': importSort},
    rules: {
      curly: ['error', 'multi-line', 'consistent'],
      eqeqeq: 'error',
      'simple-import-sort/imports': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', {disallowTypeAnnotations: false}],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', {argsIgnorePattern: '^_', ignoreRestSiblings: true}],
    },
  },
  {
    files: ['src/**'],
    extends: [tseslint.configs.strict],
    plugins: {'import-x': importX},
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': {'@typescript-eslint/parser': ['.ts']},
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', {ignoreExternal: true, includeTypes: true}],
      'no-nested-ternary': 'error',
      'no-restricted-syntax': ['error', ...BARRED_SYNTAX],
    },
  },
  {files: ['test/**'], languageOptions: {globals: globals.mocha}},
  LAYERS.flatMap((layer, row) => layer.folders.map((folder) => importRule(folder, row))),
)
