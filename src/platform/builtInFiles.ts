/** Built-in data files, for pages and workers. */
import type { BuiltInFile } from '../data/sources';
import { addressOf, download, findVerified } from './verifiedFiles';

const CACHE = 'barometer-data';

/** Built scripts, a worker's included, lie one folder below the site's root. */
const DATA_FOLDER = import.meta.env.DEV ? '/data/' : '../data/';

async function readCached(address: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await caches.match(address, { cacheName: CACHE });
  if (!response) throw new Error('Not cached');
  return new Uint8Array(await response.arrayBuffer());
}

async function keep(address: URL, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  const response = new Response(bytes);
  await (await caches.open(CACHE)).put(address, response);
}

/** From the site's `data/` folder, else the cache, else its pinned address. Throws `DataUnavailable`. */
export async function readBuiltIn(file: BuiltInFile): Promise<Uint8Array> {
  const address = new URL(DATA_FOLDER + file, import.meta.url);
  const { bytes, place } = await findVerified(file, {
    folder: () => download(address),
    cache: () => readCached(address),
    download: async () => download(addressOf(file, import.meta.env.BAROMETER_MIRROR)),
  });
  // Kept for offline use. Denied or full storage only costs another download.
  if (place !== 'cache') keep(address, bytes).catch(() => undefined);
  return bytes;
}
