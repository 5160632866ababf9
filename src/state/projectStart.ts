/** Starts all that keeps the user's work: projects, the address and the offline copy. */
import { useApprovalData } from './approvalData';
import { followAddress } from './linkAddress';
import { onChoice } from './projectChoices';
import { keepResults } from './projectResults';
import { ownDataAtRisk, saveOpenProject } from './projects';
import { useRuns } from './runs';

const QUIET_CHECK_MILLISECONDS = 2000;

/** The service worker downloads the whole site, so it waits until nothing is loading or sampling. */
function prepareOfflineUse(): void {
  const timer = setInterval(() => {
    const sampling = Object.values(useRuns.getState().runs).some(
      (run) => run.status === 'sampling',
    );
    if (sampling || useApprovalData.getState().loading) return;
    clearInterval(timer);
    // Where storage is denied the site still works, online only.
    registerServiceWorker().catch(() => undefined);
  }, QUIET_CHECK_MILLISECONDS);
}

const registerServiceWorker = async (): Promise<unknown> =>
  navigator.serviceWorker.register('sw.js');

export async function startKeeping(): Promise<void> {
  keepResults();
  await followAddress();
  onChoice(saveOpenProject);
  addEventListener('beforeunload', (event) => {
    if (ownDataAtRisk()) event.preventDefault();
  });
  if (import.meta.env.PROD) prepareOfflineUse();
}
