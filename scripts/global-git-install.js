// Makes `npm install --global git+URL` work. To build a clone, npm runs `npm install` in it, but lets that inherit
// --global. So no dependency is installed, and the package's global folder becomes a link to the doomed clone.
import {execSync} from 'node:child_process'
import {lstatSync, mkdirSync, realpathSync, unlinkSync} from 'node:fs'
import {join} from 'node:path'

const {env} = process
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global'
// Set only for that inner install, so a link that `npm link` made is left alone.
const isInClone = env._PACOTE_NO_PREPARE_ !== undefined

if (isGlobal && isInClone) {
  const folder = join(execSync('npm root --global', {encoding: 'utf8'}).trim(), env.npm_package_name)
  if (lstatSync(folder, {throwIfNoEntry: false})?.isSymbolicLink() && realpathSync(folder) === realpathSync('.')) {
    unlinkSync(folder)
    mkdirSync(folder)
  }
  const locally = '--global=false --location=project --prefix=.'
  execSync(`npm ci ${locally} --include=dev --ignore-scripts --no-audit --no-fund`, {stdio: 'inherit'})
}
