/** Reads, sets and watches the `choices` of several stores as one value. */

interface Store {
  getState(): { choices: object };
  getInitialState(): { choices: object };
  setState(changes: object): void;
  subscribe(listener: (state: { choices: object }, previous: { choices: object }) => void): unknown;
}

export type ChoicesOf<Stores extends Record<string, Store>> = {
  [Name in keyof Stores]: ReturnType<Stores[Name]['getState']>['choices'];
};

interface ChoiceGroup<Choices> {
  defaults: Choices;
  present: () => Choices;
  apply: (choices: Choices) => void;
  /** Hears the user's changes, not those of `apply`. */
  onChoice: (listener: () => void) => void;
}

export function choiceGroup<Stores extends Record<string, Store>>(
  stores: Stores,
): ChoiceGroup<ChoicesOf<Stores>> {
  const entries = Object.entries(stores);
  const read = (state: 'getState' | 'getInitialState'): ChoicesOf<Stores> =>
    Object.fromEntries(
      entries.map(([name, store]) => [name, store[state]().choices]),
    ) as ChoicesOf<Stores>;
  let applying = false;
  return {
    defaults: read('getInitialState'),
    present: () => read('getState'),
    apply(choices) {
      applying = true;
      try {
        for (const [name, store] of entries) store.setState({ choices: choices[name] });
      } finally {
        applying = false;
      }
    },
    onChoice(listener) {
      for (const [, store] of entries)
        store.subscribe(
          ({ choices }, before) => applying || choices === before.choices || listener(),
        );
    },
  };
}
