/** What the diagnostics view asks of a fit of any model. */
export { blocks, energy, pairs, ranks, summaryTable, traces } from './chains';
export { priorConflicts } from './conflicts';
export { compare, crossValidate } from './crossValidation';
export { predictiveCheck } from './predictive';
