import { MONTHLY_OUTLINE, PUBLISHED_OUTLINE } from './monthly/outline';
import type { ModelOutline } from './parameters';
import type { PopularityModelName } from './types';

export const OUTLINES: Readonly<Record<PopularityModelName, ModelOutline>> = {
  polls: MONTHLY_OUTLINE,
  monthly: MONTHLY_OUTLINE,
  published: PUBLISHED_OUTLINE,
};
