import { designMonthly } from './monthly/design';
import { MONTHLY_OUTLINE, PUBLISHED_OUTLINE } from './monthly/outline';
import type { PopularityDesign, PopularityJob } from './types';

export function designPopularity(job: PopularityJob): PopularityDesign {
  return designMonthly(
    job,
    job.settings.model === 'published' ? PUBLISHED_OUTLINE : MONTHLY_OUTLINE,
  );
}
