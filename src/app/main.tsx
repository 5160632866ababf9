import '../ui/styles/index.css';
import './app.css';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { describeError } from '../text/phrase';
import { App } from './App';
import { features } from './features';

async function start(): Promise<void> {
  const outcomes = await Promise.allSettled(features.map((feature) => feature.start?.()));
  const failures = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? [describeError(outcome.reason)] : [],
  );
  const root = createRoot(document.getElementById('root') as HTMLElement);
  // In slices, between which the workers' scripts can load.
  startTransition(() => root.render(<App startFailures={failures} />));
}

// Not awaited: a lazy chunk that imports this one would wait for it in turn, for ever.
void start();
