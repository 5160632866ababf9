/** Fetches Playwright's Chromium, unless there is one on PATH. */
import { execSync } from 'node:child_process';
import { chromiumOptions } from './chromium';

if (!chromiumOptions.executablePath)
  execSync('playwright install --only-shell chromium', { stdio: 'inherit' });
