import { expose } from 'comlink';
import { readerService } from '../src/platform/readerService';
import { holdLifeLock } from '../src/platform/workers';
import { keepErrorsAcrossThreads } from '../src/runs/errors';

keepErrorsAcrossThreads();
holdLifeLock();
expose(readerService);
