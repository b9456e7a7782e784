import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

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
  },
})
