// Compiles src into dist, and puts the HCL grammar beside the parser so that installs need no compiler.
import {execFileSync} from 'node:child_process'
import {copyFileSync, rmSync} from 'node:fs'
import {createRequire} from 'node:module'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'

const require = createRequire(import.meta.url)
const dist = fileURLToPath(new URL('../dist', import.meta.url))
const grammar = dirname(require.resolve('@tree-sitter-grammars/tree-sitter-hcl/package.json'))

rmSync(dist, {force: true, recursive: true})
execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', dirname(dist)], {stdio: 'inherit'})
copyFileSync(join(grammar, 'tree-sitter-hcl.wasm'), join(dist, 'hcl/tree-sitter-hcl.wasm'))
copyFileSync(join(grammar, 'LICENSE'), join(dist, 'hcl/tree-sitter-hcl.LICENSE'))
copyFileSync(join(dist, '../src/catalog/azurerm-schema.json'), join(dist, 'catalog/azurerm-schema.json'))
