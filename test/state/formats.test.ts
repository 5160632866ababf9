/** Files written by earlier versions, from simulated data. They are never regenerated. */
import '../support/pageGlobals';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { applyEdits } from '../../src/data/edits';
import { readArchive } from '../../src/platform/archive/format';
import { loadResult } from '../../src/platform/projectDatabase';
import { drawCount, pooled } from '../../src/sampler/draws';
import { readLink } from '../../src/state/linkReader';
import { presentChoices } from '../../src/state/projectChoices';
import { chooseProject, listProjects, useProjects } from '../../src/state/projects';
import { checkedChoices } from '../../src/state/projectSchema';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

function expectApproval({ popularity, approvalData }) {
  expect(popularity).toMatchObject({
    settings: { model: 'monthly', droppedPollsters: ['Pollster 2'] },
    sampling: { seed: 7 },
    scenario: [9],
    horizonMonths: 6,
  });
  const { polls, predictor } = applyEdits(null, approvalData.edits[approvalData.dataset]);
  expect([polls.length, predictor.points.length]).toEqual([72, 56]);
  expect(polls.find(({ pollster }) => pollster === '=1+1').approve).toBe(0.4);
}

function expectBothSections(choices) {
  expectApproval(choices);
  expect(choices.popularity.settings.priors.baseline).toEqual({
    family: 'normal',
    mean: 0.2,
    sd: 1,
  });
  expect(choices.election).toMatchObject({
    settings: { year: 2024 },
    scenario: { calls: { FL: 'rep' }, shift: 0.01 },
  });
  expect(choices.electionData.imports[0].cycle.polls).toMatchObject([{ state: 'FL', dem: 0.47 }]);
}

it('opens a link of version 1', async () => {
  expectBothSections((await readLink(String(fixture('link-v1.txt')).trim())).linked);
});

it('opens an archive of version 1', async () => {
  const { choices, request, draws } = await readArchive(fixture('archive-v1.zip'));
  expectApproval(checkedChoices(choices, (path) => ({ en: path, fr: path })));
  expect([request.job.data.polls.length, drawCount(draws)]).toEqual([72, 40]);
  expect(pooled(draws, 'baseline')[0]).toBeCloseTo(-0.0745605826, 6);
});

it('opens a project of version 1', async () => {
  const { headers, ...others } = JSON.parse(String(fixture('project-v1.json')));
  const [[, result]] = others.results;
  result.chains = result.chains.map((base64) => new Blob([Buffer.from(base64, 'base64')]));
  const database = await openDB('barometer', 1, {
    upgrade(created) {
      created.createObjectStore('headers', { keyPath: 'id' });
      for (const store of ['choices', 'files']) created.createObjectStore(store);
      created.createObjectStore('results').createIndex('saved', 'saved');
    },
  });
  for (const [, header] of headers) await database.put('headers', header);
  for (const [store, records] of Object.entries(others))
    for (const [key, value] of records) await database.put(store, value, key);
  database.close();

  const [{ id }] = await listProjects();
  await chooseProject(id);
  expect(useProjects.getState()).toMatchObject({ name: 'Test', notices: [] });
  expectBothSections(presentChoices());
  const { draws } = await loadResult(id, 'popularity', { key: 'run', software: '0.1.0' });
  expect([...pooled(draws, 'baseline')]).toEqual([0.5]);
});
