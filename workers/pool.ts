import { expose } from 'comlink';
import { holdLifeLock } from '../src/platform/workers';
import { preloadPopularity } from '../src/runs/catalogue';
import { keepErrorsAcrossThreads } from '../src/runs/errors';
import { PoolService } from '../src/runs/poolService';

keepErrorsAcrossThreads();
holdLifeLock();
preloadPopularity();
expose(new PoolService());
