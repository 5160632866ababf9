import type { ReactNode } from 'react';
import { Page } from '../../ui/controls';
import { Files } from './Files';
import { ImportCard } from './ImportCard';
import { Movement } from './Movement';
import { PollsCard } from './PollsCard';
import { PAGE } from './text';
import { Toolbar } from './Toolbar';

export default function PollsView(): ReactNode {
  return (
    <Page title={PAGE.pollsTitle} lead={PAGE.pollsLead}>
      <Toolbar />
      <ImportCard />
      <Movement />
      <PollsCard />
      <Files />
    </Page>
  );
}
