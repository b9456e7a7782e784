import { chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './run.js'
import { built } from './stamps.js'

rmSync(join(root, 'dist'), { recursive: true, force: true })
run('tsc -p tsconfig.build.json')
run('vite build --logLevel warn')
chmodSync(join(root, 'dist/cli/main.js'), 0o755)
built.write()
