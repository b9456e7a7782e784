import { chmodSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { root, run } from './run.js'
import { built } from './stamps.js'

rmSync(join(root, 'dist'), { recursive: true, force: true })
run('tsc -p tsconfig.build.json')
run('node scripts/schemas.js')
run('vite build --logLevel warn')
// Node takes longer to load a roll's many small modules than to start, so they are joined in one.
await build({
  configFile: false,
  root,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'dist/cli/quick-roll.js',
    outDir: 'dist/cli',
    emptyOutDir: false,
    rolldownOptions: { external: [/^\.\.\/(engine|table)\//], makeAbsoluteExternalsRelative: false },
  },
})
chmodSync(join(root, 'dist/cli/main.js'), 0o755)
built.write()
