import type { ReactNode } from 'react';
import { Progress } from '../../../ui/controls';
import { TEXT } from './text';
import type { PassState } from './usePass';

export function PassProgress({ pass }: { pass: PassState<unknown> }): ReactNode {
  return pass.pending && <Progress label={TEXT.progress} done={pass.done} total={pass.total} />;
}
