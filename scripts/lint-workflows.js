import { lacks, onPath } from './programs.js'
import { run } from './run.js'

if (!lacks({ actionlint: onPath('actionlint') }, 'The check of the release workflow'))
  run('actionlint .github/workflows/release.yml')
