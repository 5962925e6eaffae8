// To build a clone, npm runs `npm install` in it, and lets that inherit --global. The inner install then fetches no
// dependency, and takes over the folder that the outer one is filling. No script can mend that, so this gives the cure.
const {env} = process
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global'
// Set only for that inner install.
const isInClone = env._PACOTE_NO_PREPARE_ !== undefined

if (isGlobal && isInClone) {
  console.error('npm cannot build a git URL under --global. Pack it first:')
  console.error('  npm install --global "$(npm pack --silent git+URL)"')
  process.exit(1)
}
