import react from '@vitejs/plugin-react'
import { defineConfig, type Rolldown } from 'vite'

/** Whether the table's page cannot open without a module. */
function opensTable(id: string, context: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (id.endsWith('/web/table/page.tsx')) return true
  seen.add(id)
  return (context.getModuleInfo(id)?.importers ?? []).some((by) => !seen.has(by) && opensTable(by, context, seen))
}

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that the pages work behind a proxy at a sub-path.
  base: './',
  plugins: [react()],
  // As modules, so that a worker loads one game.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content policy allows no font in a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // What a player needs anyway compresses better, and arrives sooner, in one piece than in twenty.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'schemas', test: /node_modules.zod/ },
            {
              debugName: 'table',
              name: (id, context) => (!id.includes('lucide') && opensTable(id, context) ? 'table' : null),
            },
          ],
        },
      },
    },
  },
})
