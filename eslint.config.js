import js from '@eslint/js'
import globals from 'globals'
import tseslint from 'typescript-eslint'

// Top to bottom. A folder imports only from rows below its own, unless its row allows neighbours.
const LAYERS = [
  {folders: ['commands']},
  {folders: ['ui', 'report'], neighbours: true},
  {folders: ['workflows']},
  {folders: ['pair', 'convert', 'verify', 'blocks']},
  {folders: ['route']},
  {folders: ['catalog']},
  {folders: ['config']},
  {folders: ['state', 'plan', 'hcl', 'terraform', 'edits']},
  {folders: ['model']},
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
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', {argsIgnorePattern: '^_', ignoreRestSiblings: true}],
    },
  },
  {files: ['src/**'], extends: [tseslint.configs.strict]},
  {files: ['test/**'], languageOptions: {globals: globals.mocha}},
  LAYERS.flatMap((layer, row) => layer.folders.map((folder) => importRule(folder, row))),
)
