import type { ReactNode } from 'react';
import { SOLVER_NAMES } from '../../gp/solver';
import { SAMPLING_LIMITS, type Sampling } from '../../models/model';
import type { Run } from '../../runs/record';
import { useApprovalData } from '../../state/approvalData';
import {
  changePopularitySampling,
  changePopularitySettings,
  choosePopularity,
  DEFAULT_POPULARITY_CHOICES,
  usePopularity,
} from '../../state/popularity';
import { ModelFields } from '../../ui/approval/ModelFields';
import { Button, Card, NumberField, Select } from '../../ui/controls';
import { SOLVER_LABELS } from '../../ui/fit/text';
import { useText } from '../../ui/language';
import { SETTINGS } from './text';

const EFFORTS = ['chains', 'warmup', 'draws', 'maxDraws'] as const;
type Effort = (typeof EFFORTS)[number];

function limitsOf(name: keyof Sampling): { min: number; max: number } {
  const [min, max] = SAMPLING_LIMITS[name];
  return { min, max };
}

function restoreDefaults(): void {
  const { settings, sampling } = DEFAULT_POPULARITY_CHOICES;
  choosePopularity({ settings, sampling });
}

export function Settings({ run }: { run: Run | null }): ReactNode {
  const text = useText();
  const settings = usePopularity(({ choices }) => choices.settings);
  const sampling = usePopularity(({ choices }) => choices.sampling);
  const firstDay = useApprovalData(({ data }) => data?.polls[0]?.date);

  /** The cap is never below the first round of draws: the one not edited gives way. */
  function changeEffort(name: Effort, value: number): void {
    const draws = name === 'maxDraws' ? Math.min(sampling.draws, value) : sampling.draws;
    const maxDraws = name === 'draws' ? Math.max(sampling.maxDraws, value) : sampling.maxDraws;
    changePopularitySampling({ draws, maxDraws, [name]: value });
  }

  return (
    <Card title={SETTINGS.title} lead={SETTINGS.lead(sampling.maxDraws)}>
      <div className="fields">
        <ModelFields settings={settings} firstDay={firstDay} onChange={changePopularitySettings} />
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
        <NumberField
          label={SETTINGS.seed}
          value={sampling.seed}
          integer
          {...limitsOf('seed')}
          onChange={(seed) => changePopularitySampling({ seed })}
        />
      </div>
      <details>
        <summary>{text(SETTINGS.effort)}</summary>
        <div className="fields">
          {EFFORTS.map((name) => (
            <NumberField
              key={name}
              label={SETTINGS[name]}
              value={sampling[name]}
              integer
              {...limitsOf(name)}
              onChange={(value) => changeEffort(name, value)}
            />
          ))}
        </div>
      </details>
      <Button onClick={restoreDefaults}>{text(SETTINGS.reset)}</Button>
    </Card>
  );
}
