/** Built-in data files, for pages and workers. */
import type { BuiltInFile } from '../data/sources';
import { addressOf, download, findVerified } from './verifiedFiles';

const CACHE = 'barometer-data';

/** Built scripts, a worker's included, lie one folder below the site's root. */
const DATA_FOLDER = import.meta.env.DEV ? '/data/' : '../data/';

const addressOnSite = (file: BuiltInFile): URL => new URL(DATA_FOLDER + file, import.meta.url);

async function readCached(file: BuiltInFile): Promise<Uint8Array<ArrayBuffer>> {
  const response = await caches.match(addressOnSite(file), { cacheName: CACHE });
  if (!response) throw new Error('Not cached');
  return new Uint8Array(await response.arrayBuffer());
}

/** For offline use. Denied or full storage only costs another download, so it is no error. */
export async function keepBuiltIn(file: BuiltInFile, bytes: Uint8Array): Promise<void> {
  try {
    const response = new Response(bytes as Uint8Array<ArrayBuffer>);
    await (await caches.open(CACHE)).put(addressOnSite(file), response);
  } catch {
    return;
  }
}

const keeping: Promise<void>[] = [];

/** A worker that ends sooner may lose the files that it has read. */
export const untilKept = async (): Promise<void> => void (await Promise.all(keeping));

/** From the site's `data/` folder, else the cache, else its pinned address. Throws `DataUnavailable`. */
export async function readBuiltIn(file: BuiltInFile): Promise<Uint8Array> {
  const { bytes, place } = await findVerified(file, {
    folder: () => download(addressOnSite(file)),
    cache: () => readCached(file),
    download: async () => download(addressOf(file, import.meta.env.BAROMETER_MIRROR)),
  });
  if (place !== 'cache') keeping.push(keepBuiltIn(file, bytes));
  return bytes;
}
