import { defineConfig } from 'vite';

/**
 * The command line and its worker thread. Libraries are bundled in: each thread then loads a few
 * files instead of hundreds, and the package needs no other.
 */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { barometer: 'src/cli/main.ts', thread: 'workers/thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
