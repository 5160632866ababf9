/** Import first: the stores look for these as they load. */
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

vi.stubGlobal('navigator', { language: 'en-GB', hardwareConcurrency: 1 });
