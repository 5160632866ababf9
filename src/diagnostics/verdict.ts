/** A run's convergence in plain words, with the change of settings most likely to mend it. */
import { formatted, type Format } from '../text/format';
import type { Phrase } from '../text/phrase';
import { divergesTooOften, MAX_R_HAT, MIN_ESS, type Convergence } from './convergence';

/** The part of a run's `Sampling` that a remedy may change. */
export interface Effort {
  chains: number;
  warmup: number;
  draws: number;
  maxDraws: number;
  targetAcceptance: number;
}

export interface Remedy {
  /** For a button. */
  label: Phrase;
  change: Partial<Effort>;
}

export interface Verdict {
  /** `caution` has converged, with a few divergences. `unsound` is no result. */
  level: 'sound' | 'caution' | 'unsound';
  /** Short enough for a badge, or an image's footer. */
  title: Phrase;
  explanation: Phrase;
  /** Null when there is nothing to mend, or when no setting of the sampler is left to try. */
  remedy: Remedy | null;
}

const CHAINS = 4;
const ACCEPTANCE_LADDER = [0.95, 0.99];
const LONG_WARMUP = 500;
const MOST_WARMUP = 4000;
const FULL_RUN_DRAWS = 1000;
const MOST_DRAWS = 32_000;
/** Above this, chains sit in different places, and more draws alone seldom join them. */
const DISAGREEING_R_HAT = 1.05;

const SOUND: Phrase = { en: 'The fit has converged', fr: 'L’ajustement a convergé' };
const CAUTION: Phrase = {
  en: 'Converged, with a few divergences',
  fr: 'Convergence, avec quelques divergences',
};
const UNSOUND: Phrase = {
  en: 'Not converged: do not quote',
  fr: 'Sans convergence : ne pas citer',
};
const NOTHING_LEFT: Phrase = {
  en: 'More sampling is unlikely to help: try narrower priors or a simpler model.',
  fr: 'D’autres tirages n’y changeront sans doute rien : essayez des lois a priori plus étroites ou un modèle plus simple.',
};

const longerWarmup = ({ warmup }: Effort): number =>
  Math.max(warmup, Math.min(MOST_WARMUP, Math.max(LONG_WARMUP, 2 * warmup)));

function smallerSteps(effort: Effort): Remedy | null {
  const targetAcceptance = ACCEPTANCE_LADDER.find((rung) => rung > effort.targetAcceptance);
  if (targetAcceptance === undefined) return null;
  return {
    label: { en: 'Refit with smaller steps', fr: 'Réajuster à plus petits pas' },
    change: { targetAcceptance, warmup: longerWarmup(effort) },
  };
}

/** Starts at twice the draws made, and leaves the run room to go on. */
function longerRun(convergence: Convergence, effort: Effort): Remedy | null {
  const made = Math.ceil(convergence.draws / effort.chains);
  if (made >= MOST_DRAWS) return null;
  const draws = Math.min(MOST_DRAWS, Math.max(FULL_RUN_DRAWS, 2 * made));
  return {
    label: { en: 'Refit with a longer run', fr: 'Réajuster avec plus de tirages' },
    change: {
      warmup: longerWarmup(effort),
      draws,
      maxDraws: Math.max(effort.maxDraws, Math.min(MOST_DRAWS, 4 * draws)),
    },
  };
}

function unsound(reason: Phrase, remedy: Remedy | null): Verdict {
  const explanation = remedy
    ? reason
    : { en: `${reason.en} ${NOTHING_LEFT.en}`, fr: `${reason.fr} ${NOTHING_LEFT.fr}` };
  return { level: 'unsound', title: UNSOUND, explanation, remedy };
}

function describeDivergences({ divergences, draws }: Convergence): Phrase {
  return formatted({
    en: (format) =>
      `The sampler lost its footing (diverged) in ${format.number(divergences)} of ${format.number(draws)} draws`,
    fr: (format) =>
      `L’échantillonneur a décroché (divergence) dans ${format.number(divergences)} des ${format.number(draws)} tirages`,
  });
}

function describeMixing({ maxRHat, minEssBulk, minEssTail, worst }: Convergence): Phrase {
  const ess = (format: Format): string =>
    format.number(Math.floor(Math.min(minEssBulk, minEssTail)));
  if (Number.isNaN(maxRHat)) {
    return {
      en: 'The draws are too few to judge, have not moved, or are not all numbers.',
      fr: 'Les tirages sont trop peu nombreux, n’ont pas bougé ou ne sont pas tous des nombres.',
    };
  }
  const disagree = maxRHat > DISAGREEING_R_HAT;
  return formatted({
    en: (format) =>
      `${disagree ? 'The chains disagree' : 'The estimates are still too noisy'}, above all on ${worst}. ` +
      `R-hat reaches ${format.number(maxRHat, 3)} (limit: ${format.number(MAX_R_HAT, 2)}) ` +
      `and effective draws fall to ${ess(format)} (${MIN_ESS} needed).`,
    fr: (format) =>
      `${disagree ? 'Les chaînes sont en désaccord' : 'Les estimations sont encore trop bruitées'}, surtout pour ${worst}. ` +
      `Le R-hat atteint ${format.number(maxRHat, 3)} (limite : ${format.number(MAX_R_HAT, 2)}) ` +
      `et les tirages effectifs descendent à ${ess(format)} (il en faut ${MIN_ESS}).`,
  });
}

/** Of a run that has ended. */
export function verdictOn(convergence: Convergence, effort: Effort): Verdict {
  const diverged = describeDivergences(convergence);
  if (convergence.converged && convergence.divergences > 0) {
    const explanation = {
      en: `${diverged.en}, too seldom to matter much. The chains agree.`,
      fr: `${diverged.fr}, trop rarement pour peser beaucoup. Les chaînes concordent.`,
    };
    return { level: 'caution', title: CAUTION, explanation, remedy: smallerSteps(effort) };
  }
  if (convergence.converged) {
    const ess = Math.floor(Math.min(convergence.minEssBulk, convergence.minEssTail));
    const explanation = formatted({
      en: (format) =>
        `The ${effort.chains} chains agree, with no divergence, and every estimate rests on at least ${format.number(ess)} effective draws.`,
      fr: (format) =>
        `Les ${effort.chains} chaînes concordent, sans divergence, et chaque estimation repose sur au moins ${format.number(ess)} tirages effectifs.`,
    });
    return { level: 'sound', title: SOUND, explanation, remedy: null };
  }
  if (effort.chains < 2) {
    return unsound(
      {
        en: 'A single chain cannot be checked against another.',
        fr: 'Une chaîne seule ne peut être comparée à aucune autre.',
      },
      {
        label: { en: `Refit with ${CHAINS} chains`, fr: `Réajuster avec ${CHAINS} chaînes` },
        change: { chains: CHAINS },
      },
    );
  }
  if (divergesTooOften(convergence)) {
    const reason = {
      en: `${diverged.en}, so it may have missed some plausible values.`,
      fr: `${diverged.fr} : il a pu manquer des valeurs plausibles.`,
    };
    const steps = smallerSteps(effort);
    // A run that was also cut very short needs both changes, or the remedy takes two clicks.
    const room =
      effort.maxDraws < FULL_RUN_DRAWS ? longerRun(convergence, effort)?.change : undefined;
    return unsound(reason, steps && { ...steps, change: { ...room, ...steps.change } });
  }
  return unsound(describeMixing(convergence), longerRun(convergence, effort));
}
