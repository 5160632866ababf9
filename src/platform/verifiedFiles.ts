/** Finds a built-in file and checks it, in the same way for the page and the command line. */
import { DataUnavailable, SOURCES, type BuiltInFile, type Source } from '../data/sources';

type Bytes = Uint8Array<ArrayBuffer>;

/** Each place rejects when it has no copy. */
export interface Places {
  folder(): Promise<Bytes>;
  cache(): Promise<Bytes>;
  download(): Promise<Bytes>;
}

/** A download is given up after this long without a byte. */
const PATIENCE_MILLISECONDS = 4000;

/** `mirror` is the setting BAROMETER_MIRROR: empty, `off`, or the address of a data folder. */
export function addressOf(file: BuiltInFile, mirror: string | undefined): string {
  if (mirror === 'off') throw new Error('Downloads are turned off');
  return mirror ? `${mirror.replace(/\/$/, '')}/${file}` : SOURCES[file].url;
}

export async function download(
  address: string | URL,
  patience = PATIENCE_MILLISECONDS,
): Promise<Bytes> {
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), patience);
  };
  restartTimer();
  try {
    const response = await fetch(address, { signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const watched = new TransformStream<Bytes, Bytes>({
      transform(chunk, stream) {
        restartTimer();
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(watched)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The first copy whose checksum is right, and where it was found. */
export async function findVerified(
  file: BuiltInFile,
  places: Places,
  source: Pick<Source, 'sha256'> = SOURCES[file],
): Promise<{ bytes: Bytes; place: keyof Places }> {
  let damaged = false;
  for (const place of ['folder', 'cache', 'download'] as const) {
    const bytes = await places[place]().catch(() => null);
    if (!bytes) continue;
    if ((await sha256(bytes)) === source.sha256) return { bytes, place };
    damaged = true;
  }
  throw new DataUnavailable(file, damaged);
}
