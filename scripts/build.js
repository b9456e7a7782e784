import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { root, run } from './run.js'
import { built } from './stamps.js'

rmSync(join(root, 'dist'), { recursive: true, force: true })
run('tsc -p tsconfig.build.json')
run('node scripts/schemas.js')
run('vite build --logLevel warn')
// For the server, which compresses nothing while it runs.
const assets = join(root, 'dist/web/assets')
for (const name of readdirSync(assets).filter((each) => /\.(js|css)$/.test(each))) {
  writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name))))
}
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
