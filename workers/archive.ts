import { expose } from 'comlink';
import { archiveService } from '../src/platform/archive/service';
import { holdLifeLock } from '../src/platform/workers';
import { keepErrorsAcrossThreads } from '../src/runs/errors';

keepErrorsAcrossThreads();
holdLifeLock();
expose(archiveService);
