// Makes a fresh clone runnable. It imports no package, since none may be installed yet.
import { run } from './run.js'
import { built, installed } from './stamps.js'

if (!installed.isFresh()) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')
  installed.write()
}
if (!built.isFresh()) run('npm run --silent build')
