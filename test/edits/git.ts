import {execFileSync} from 'node:child_process'

/** Keeps the developer's own git settings out of a suite. */
export function useBareGitConfig(): void {
  const settings = {GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1'}
  before(() => Object.assign(process.env, settings))
  after(() => Object.keys(settings).forEach((name) => Reflect.deleteProperty(process.env, name)))
}

export function git(dir: string, args: string[], input = ''): string {
  return execFileSync('git', args, {cwd: dir, input, encoding: 'utf8', stdio: 'pipe'}).trimEnd()
}

/** Makes a repository of a folder, with all of it committed on `main`. */
export function commitAll(dir: string): void {
  git(dir, ['init', '-b', 'main'])
  git(dir, ['config', 'user.name', 'Test'])
  git(dir, ['config', 'user.email', 'test@example.com'])
  git(dir, ['add', '.'])
  git(dir, ['commit', '--allow-empty', '-m', 'Start'])
}
