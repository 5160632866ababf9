import type { ReactNode } from 'react';
import { KERNEL_NAMES, SOLVER_NAMES } from '../../gp/solver';
import { OUTLINES } from '../../models/popularity/outlines';
import { POPULARITY_MODELS } from '../../models/popularity/types';
import type { Run } from '../../runs/record';
import { useApprovalData } from '../../state/approvalData';
import {
  changePopularitySampling,
  changePopularitySettings,
  choosePopularity,
  DEFAULT_POPULARITY_CHOICES,
  usePopularity,
} from '../../state/popularity';
import { KERNEL_LABELS, MODEL_LABELS } from '../../ui/approval';
import { Button, Card, DateField, NumberField, Select } from '../../ui/controls';
import { SOLVER_LABELS } from '../../ui/fit/text';
import { useText } from '../../ui/language';
import { SETTINGS } from './text';

const EFFORT_LIMITS = {
  chains: { min: 1, max: 16 },
  warmup: { min: 20, max: 4000 },
  draws: { min: 10, max: 32_000 },
  maxDraws: { min: 10, max: 32_000 },
};
type Effort = keyof typeof EFFORT_LIMITS;

function restoreDefaults(): void {
  const { settings, sampling } = DEFAULT_POPULARITY_CHOICES;
  choosePopularity({ settings, sampling });
}

export function Settings({ run }: { run: Run | null }): ReactNode {
  const text = useText();
  const settings = usePopularity(({ choices }) => choices.settings);
  const sampling = usePopularity(({ choices }) => choices.sampling);
  const polls = useApprovalData(({ data }) => data?.polls);

  /** The cap is never below the first round of draws: the one not edited gives way. */
  function changeEffort(name: Effort, value: number): void {
    const draws = name === 'maxDraws' ? Math.min(sampling.draws, value) : sampling.draws;
    const maxDraws = name === 'draws' ? Math.max(sampling.maxDraws, value) : sampling.maxDraws;
    changePopularitySampling({ draws, maxDraws, [name]: value });
  }

  return (
    <Card title={SETTINGS.title} lead={SETTINGS.lead(sampling.maxDraws)}>
      <div className="fields">
        <Select
          label={SETTINGS.model}
          value={settings.model}
          options={POPULARITY_MODELS.map((value) => ({ value, label: MODEL_LABELS[value] }))}
          onChange={(model) => changePopularitySettings({ model })}
        />
        <Select
          label={SETTINGS.kernel}
          value={settings.kernel}
          options={[
            {
              value: null,
              label: SETTINGS.ownKernel(KERNEL_LABELS[OUTLINES[settings.model].kernel]),
            },
            ...KERNEL_NAMES.map((value) => ({ value, label: KERNEL_LABELS[value] })),
          ]}
          onChange={(kernel) => changePopularitySettings({ kernel })}
        />
        <Select
          label={SETTINGS.solver}
          hint={
            run?.solver
              ? SETTINGS.ran(SOLVER_LABELS[run.solver.name], run.solver.reason)
              : undefined
          }
          value={settings.solver}
          options={[
            { value: 'auto' as const, label: SETTINGS.auto },
            ...SOLVER_NAMES.map((value) => ({ value, label: SOLVER_LABELS[value] })),
          ]}
          onChange={(solver) => changePopularitySettings({ solver })}
        />
        <DateField
          label={SETTINGS.asOf}
          hint={SETTINGS.asOfHint}
          value={settings.asOf}
          min={polls?.[0]?.date}
          onChange={(asOf) => changePopularitySettings({ asOf })}
          onClear={() => changePopularitySettings({ asOf: null })}
        />
        <NumberField
          label={SETTINGS.seed}
          value={sampling.seed}
          integer
          min={0}
          max={2 ** 31 - 1}
          onChange={(seed) => changePopularitySampling({ seed })}
        />
      </div>
      <details>
        <summary>{text(SETTINGS.effort)}</summary>
        <div className="fields">
          {(Object.keys(EFFORT_LIMITS) as Effort[]).map((name) => (
            <NumberField
              key={name}
              label={SETTINGS[name]}
              value={sampling[name]}
              integer
              {...EFFORT_LIMITS[name]}
              onChange={(value) => changeEffort(name, value)}
            />
          ))}
        </div>
      </details>
      <Button onClick={restoreDefaults}>{text(SETTINGS.reset)}</Button>
    </Card>
  );
}
