import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { offerDataFolder } from './src/cli/dataFolder';

/** The data is served beside the site, never built into it. */
const dataFolder: Plugin = {
  name: 'data-folder',
  configureServer: (server) => void server.middlewares.use(offerDataFolder),
  configurePreviewServer: (server) => void server.middlewares.use(offerDataFolder),
};

export default defineConfig({
  base: './',
  // As on a static host, a missing file is a 404.
  appType: 'mpa',
  cacheDir: '.cache/vite',
  envPrefix: 'BAROMETER_MIRROR',
  plugins: [react(), dataFolder],
  build: { outDir: 'dist/site', target: 'es2023' },
  worker: { format: 'es' },
  optimizeDeps: { include: ['@tensorflow/tfjs-core', '@tensorflow/tfjs-backend-webgl/dist/base'] },
});
