/**
 * Long lists of polls cross to workers as columns. Cloning them as objects would hold up the page
 * again for each worker and each run.
 */

type Cell = number | string;
type Row = Record<string, Cell>;

/** A column of texts holds indexes into its `texts`. */
interface PackedRows {
  packedColumns: { name: string; values: Float64Array; texts: string[] | null }[];
}

const SHORTEST_PACKED = 2000;
const packedLists = new WeakMap<object, unknown>();

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function mapChildren(value: unknown, change: (child: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  return isPlain(value)
    ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, change(child)]))
    : value;
}

/** Null unless every row has the first's fields, each always a number or always a text. */
function toColumns(rows: readonly unknown[]): PackedRows | null {
  const [first] = rows;
  if (!isPlain(first)) return null;
  const names = Object.keys(first);
  if (
    names.length === 0 ||
    !rows.every((row) => isPlain(row) && Object.keys(row).length === names.length)
  )
    return null;
  const packedColumns: PackedRows['packedColumns'] = [];
  for (const name of names) {
    const kind = typeof first[name] === 'string' ? 'string' : 'number';
    const values = new Float64Array(rows.length);
    const indexes = new Map<string, number>();
    for (let row = 0; row < rows.length; row++) {
      const cell = (rows[row] as Row)[name];
      if (typeof cell !== kind) return null;
      if (typeof cell === 'string' && !indexes.has(cell)) indexes.set(cell, indexes.size);
      values[row] = typeof cell === 'string' ? (indexes.get(cell) as number) : cell;
    }
    packedColumns.push({ name, values, texts: kind === 'string' ? [...indexes.keys()] : null });
  }
  return { packedColumns };
}

function toRows({ packedColumns }: PackedRows): Row[] {
  return Array.from(packedColumns[0].values, (_, index) => {
    const row: Row = {};
    for (const { name, values, texts } of packedColumns)
      row[name] = texts ? texts[values[index]] : values[index];
    return row;
  });
}

declare const contents: unique symbol;
export interface Packed<Value> {
  readonly [contents]: Value;
}

/** Lists must not change once packed: each is packed only once. */
export function pack<Value>(value: Value): Packed<Value> {
  if (!Array.isArray(value) || value.length < SHORTEST_PACKED)
    return mapChildren(value, pack) as Packed<Value>;
  if (!packedLists.has(value)) packedLists.set(value, toColumns(value) ?? value);
  return packedLists.get(value) as Packed<Value>;
}

export function unpack<Value>(packed: Packed<Value>): Value {
  if (isPlain(packed) && 'packedColumns' in packed)
    return toRows(packed as unknown as PackedRows) as Value;
  return mapChildren(packed, (child) => unpack(child as Packed<unknown>)) as Value;
}
