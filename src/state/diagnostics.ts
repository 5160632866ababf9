/** What the diagnostics views show, so that a link or an embed opens on the same plots. */
import { create } from 'zustand';

export const DIAGNOSTIC_PANELS = [
  'summary',
  'traces',
  'ranks',
  'pairs',
  'energy',
  'predictions',
  'loo',
  'influence',
  'comparison',
] as const;
export type DiagnosticPanel = (typeof DIAGNOSTIC_PANELS)[number];

/** Names that the current model lacks are passed over, and its defaults are shown. */
export interface DiagnosticsChoices {
  panel: DiagnosticPanel;
  /** Quantities in the trace, rank and pair plots. */
  plotted: readonly string[];
  /** The month or state that influence is measured on; null for the whole fit. */
  watched: string | null;
}

const DEFAULT_DIAGNOSTICS_CHOICES: DiagnosticsChoices = {
  panel: 'summary',
  plotted: [],
  watched: null,
};

export const useDiagnostics = create<{ choices: DiagnosticsChoices }>(() => ({
  choices: DEFAULT_DIAGNOSTICS_CHOICES,
}));

export function chooseDiagnostics(changes: Partial<DiagnosticsChoices>): void {
  useDiagnostics.setState(({ choices }) => ({ choices: { ...choices, ...changes } }));
}
