import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { keepErrorsAcrossThreads } from '../src/runs/errors';

import { PoolService } from '../src/runs/poolService';

keepErrorsAcrossThreads();
if (parentPort) expose(new PoolService(), nodeEndpoint(parentPort));
