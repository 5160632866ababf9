/** Made-up elections, with polls that scatter around each result. */
import { electionDay } from '../../../src/data/unitedStates';
import { logistic } from '../../../src/math/logOdds';
import { createRandom } from '../../../src/math/random';
import { mean } from '../../../src/math/statistics';
import { designElection } from '../../../src/models/election/design';
import { STATES } from '../../../src/models/election/states';
import { DEFAULT_ELECTION_SETTINGS } from '../../../src/models/election/types';
import { DEFAULT_SAMPLING } from '../../../src/models/model';
import { sampleInThread } from '../../../src/runs/inThread';

export const pollOf = (state, end, share, rest = {}) => ({
  row: 1,
  state,
  start: end - 2,
  end,
  dem: 0.94 * share,
  rep: 0.94 * (1 - share),
  sampleSize: 800,
  pollster: 'Pollster 0',
  population: 'likely',
  method: '',
  ...rest,
});

/** The states from `TN` on are never polled. */
export const POLLED = STATES.slice(0, STATES.indexOf('TN'));

export function simulatedElections({ pollsPerCycle = 120, polledYears = [2012, 2016, 2020] } = {}) {
  const random = createRandom(7);
  const pick = (items) => items[Math.floor(items.length * random.uniform())];
  let leans = STATES.map(() => 0.3 * random.normal());
  const [results, fundamentals, cycles] = [[], [], []];
  for (let year = 1972; year <= 2020; year += 4) {
    const netApproval = Math.round(20 * random.normal());
    const growth = 3 + 3 * random.normal();
    const incumbentParty = year % 16 < 8 ? 'dem' : 'rep';
    const incumbent = 0.5 + 0.001 * netApproval + 0.004 * (growth - 3) + 0.015 * random.normal();
    const toDem = (share) => (incumbentParty === 'dem' ? share : 1 - share);
    leans = leans.map((lean) => lean + 0.1 * random.normal());
    const shares = leans.map((lean) => logistic(4 * (toDem(incumbent) - 0.5) + lean - mean(leans)));
    const secondTerm = year % 8 === 4;
    const incumbentShare = toDem(mean(shares));
    fundamentals.push({ year, netApproval, growth, incumbentParty, secondTerm, incumbentShare });
    results.push(...STATES.map((state, k) => ({ year, state, demShare: shares[k], votes: 1e6 })));
    if (!polledYears.includes(year)) continue;
    const polls = Array.from({ length: pollsPerCycle }, (_, row) => {
      const state = row % 6 === 0 ? 'US' : pick(POLLED);
      const share = (shares[STATES.indexOf(state)] ?? mean(shares)) + 0.02 * random.normal();
      const end = electionDay(year) - 1 - Math.floor(90 * random.uniform() ** 2);
      const population = pick(['likely', 'likely', 'registered']);
      const pollster = `Pollster ${pick([0, 1, 2, 3, 4, 5, row])}`;
      return pollOf(state, end, share, { row, pollster, population });
    });
    cycles.push({ year, polls, rows: polls });
  }
  const title = { en: 'Simulated', fr: 'Simulé' };
  return { title, credit: '', simulated: true, digest: 'simulated', cycles, results, fundamentals };
}

export const jobOf = (data, settings = {}) => ({
  kind: 'election',
  data,
  settings: { ...DEFAULT_ELECTION_SETTINGS, ...settings },
});

export const fitOf = (data, settings = {}, sampling = {}) =>
  sampleInThread(designElection(jobOf(data, settings)), { ...DEFAULT_SAMPLING, ...sampling });

/** `data` with one cycle's polls and rows passed through `change`. */
export const withPolls = (data, year, change) => ({
  ...data,
  cycles: data.cycles.map((cycle) =>
    cycle.year === year ? { year, polls: change(cycle.polls), rows: change(cycle.rows) } : cycle,
  ),
});
