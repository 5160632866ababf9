/** All that a worker can be asked to do. Each module is loaded on first use. */
import type { Design } from '../models/model';
import type { Job } from './record';

export async function designFor(job: Job): Promise<Design> {
  if (job.kind === 'popularity')
    return (await import('../models/popularity/design')).designPopularity(job);
  return (await import('../models/election/design')).designElection(job);
}

/** Modules of `(fit, input, otherFit) => answer` functions, run where the draws are. */
export const QUESTIONS = {
  popularity: () => import('../models/popularity/questions'),
  insights: () => import('../models/popularity/insights/questions'),
  election: () => import('../models/election/questions'),
  checks: () => import('../models/checks/questions'),
  priors: () => import('../models/popularity/priorQuestions'),
};

/** Modules of `(input, context) => output` functions, mapped over workers of their own. */
export const TASKS = {
  priors: () => import('../models/popularity/priorTasks'),
  device: () => import('./deviceTasks'),
  backtest: () => import('../models/popularity/backtest/tasks'),
  calibration: () => import('../models/popularity/polls/calibrationTasks'),
  election: () => import('../models/election/tasks'),
};

/** The page opens on a popularity fit: its code can load while the data does. */
export function preloadPopularity(): void {
  import('../models/popularity/design').catch(() => {});
}
