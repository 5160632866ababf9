/** Which solver a process gets, and why. The device and the clock are passed in. */
import { formatted } from '../text/format';
import type { Phrase } from '../text/phrase';
import { ARMA_ORDERS } from './banded/arma';
import type { Factoriser } from './dense/factors';
import { denseFactoriser } from './dense/solver';
import { KNOWN_ANSWER_SIZE } from './dense/trial';
import { SolverFailure, type Fault, type Process, type Solver, type SolverName } from './solver';
import { timeFactors, type Clock } from './timing';

/** A GPU that has passed the known-answer check. */
export interface Gpu {
  renderer: string;
  factoriser: Factoriser;
  solver: Solver;
}

export interface Machine {
  /** Rejects with a `SolverFailure` when there is no GPU to trust. */
  openGpu(): Promise<Gpu>;
  now: Clock;
}

export interface SolverChoice {
  name: SolverName;
  reason: Phrase;
  /** The work was moved to the CPU: the reason is a notice. */
  fellBack: boolean;
}

const EXACT_BAND: Phrase = {
  en: 'This kernel has an exact banded form, which is the fastest on any device.',
  fr: 'Ce noyau a une forme bande exacte, la plus rapide sur tout appareil.',
};

const ASKED_FOR: Phrase = { en: 'This solver was asked for.', fr: 'Ce solveur a été demandé.' };

const WIDE_BAND: Phrase = {
  en: `${ASKED_FOR.en} This kernel has no exact banded form, so the band is widened until the correlations left out are below one billionth; it may span the whole series.`,
  fr: `${ASKED_FOR.fr} Ce noyau n’a pas de forme bande exacte : la bande est élargie jusqu’à ce que les corrélations omises soient inférieures à un milliardième, et peut couvrir toute la série.`,
};

const FAULTS: Record<Fault, Phrase> = {
  absent: {
    en: 'WebGL is not available here, so the work is done on the processor.',
    fr: 'WebGL n’est pas disponible ici : le calcul se fait sur le processeur.',
  },
  imprecise: {
    en: 'The graphics card failed a check of its results, so the work is done on the processor.',
    fr: 'La carte graphique a échoué à un contrôle de ses résultats : le calcul se fait sur le processeur.',
  },
  lost: {
    en: 'The graphics card stopped responding, so the work is done on the processor.',
    fr: 'La carte graphique ne répond plus : le calcul se fait sur le processeur.',
  },
};

export const describeFault = (fault: Fault): Phrase => FAULTS[fault];

/** A GPU this many times slower on the smallest trial is not kept back by latency alone. */
const HOPELESS_RATIO = 10;
/** Both costs are cubic from here on, so a longer trial would tell nothing more. */
const LARGEST_TRIAL = 256;

async function race(process: Process, machine: Machine): Promise<SolverChoice> {
  const { factoriser } = await machine.openGpu();
  const timeBoth = (size: number): { size: number; cpu: number; gpu: number } => {
    const perFactor = (contender: Factoriser): number =>
      timeFactors(contender, process.kernel, size, contender.batchSize, machine.now) /
      contender.batchSize;
    return { size, cpu: perFactor(denseFactoriser), gpu: perFactor(factoriser) };
  };
  const first = timeBoth(KNOWN_ANSWER_SIZE);
  const needed = Math.min(Math.max(...process.segments) + process.futureSteps, LARGEST_TRIAL);
  const settled = first.gpu > HOPELESS_RATIO * first.cpu || needed <= first.size;
  const { size, cpu, gpu } = settled ? first : timeBoth(needed);
  return {
    name: gpu < cpu ? 'webgl' : 'dense',
    reason: formatted({
      en: ({ significant }) =>
        `Timed on this device at ${size} steps, a factor takes ${significant(cpu, 2)} ms on the processor and ${significant(gpu, 2)} ms with WebGL.`,
      fr: ({ significant }) =>
        `Mesuré sur cet appareil pour ${size} pas, un facteur prend ${significant(cpu, 2)} ms sur le processeur et ${significant(gpu, 2)} ms avec WebGL.`,
    }),
    fellBack: false,
  };
}

export async function chooseFor(
  process: Process,
  wish: SolverName | 'auto',
  machine: Machine,
): Promise<SolverChoice> {
  const hasBand = process.kernel in ARMA_ORDERS;
  if (wish === 'auto' && hasBand) return { name: 'banded', reason: EXACT_BAND, fellBack: false };
  try {
    if (wish === 'auto') return await race(process, machine);
    if (wish === 'webgl') await machine.openGpu();
  } catch (error) {
    if (!(error instanceof SolverFailure)) throw error;
    // Having no GPU is no mishap unless one was asked for.
    const fellBack = wish === 'webgl' || error.fault !== 'absent';
    return { name: 'dense', reason: FAULTS[error.fault], fellBack };
  }
  const reason = wish === 'banded' && !hasBand ? WIDE_BAND : ASKED_FOR;
  return { name: wish, reason, fellBack: false };
}
