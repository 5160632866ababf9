import { defineConfig } from 'vite';

/** The command line and its worker thread. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: { barometer: 'src/cli/main.ts', thread: 'workers/thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
