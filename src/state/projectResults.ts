/** Each section's last result is kept with the project, so that it reopens with no refit. */
import { version } from '../../package.json';
import { runKey, type Job, type Run, type RunRequest } from '../runs/record';
import { ELECTION_SLOT } from './election';
import { POPULARITY_SLOT } from './popularity';
import { inTurn, openProject, storage, useProjects, write } from './projects';
import { copyDraws, recallRunsWith, runIn, useRuns, type SavedRun } from './runs';

export const SOFTWARE_VERSION = version;

/** By kind of job, the project and run last stored or found stored. */
const kept: Partial<Record<Job['kind'], string>> = {};
let offered: { key: string; saved: SavedRun } | null = null;

/** An archive's draws, for the next request that matches. */
export function offerResult(request: RunRequest, saved: SavedRun): void {
  offered = { key: runKey(request), saved };
}

async function recall(request: RunRequest): Promise<SavedRun | null> {
  const key = runKey(request);
  if (offered?.key === key) {
    const { saved } = offered;
    offered = null;
    return saved;
  }
  const { id, revision } = openProject();
  if (revision === 0) return null;
  const { kind } = request.job;
  const { loadResult } = await storage();
  const result = await loadResult(id, kind, { key, software: SOFTWARE_VERSION }).catch(() => null);
  if (result) kept[kind] = id + key;
  return result;
}

function keep(run: Run): void {
  const project = openProject();
  const { key, solver, seconds } = run;
  const { kind } = run.request.job;
  if (kept[kind] === project.id + key) return;
  kept[kind] = project.id + key;
  async function save(): Promise<void> {
    const draws = await copyDraws(run);
    if (project.revision === 0) await write(project);
    const result = { key, solver, seconds, draws, software: SOFTWARE_VERSION };
    await (await storage()).saveResult(project.id, kind, result);
  }
  // A result that cannot be stored only costs a refit.
  void inTurn(() => save().catch(() => undefined));
}

function keepFinished(): void {
  for (const slot of [POPULARITY_SLOT, ELECTION_SLOT]) {
    const run = runIn(useRuns.getState(), slot);
    if (run?.status === 'converged') keep(run);
  }
}

export function keepResults(): void {
  recallRunsWith(recall);
  useRuns.subscribe(keepFinished);
  // Another project may use a run that exists already. The slots follow its choices first.
  useProjects.subscribe(({ id }, previous) => id === previous.id || setTimeout(keepFinished));
}
