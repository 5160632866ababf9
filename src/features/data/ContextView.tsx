import type { ReactNode } from 'react';
import { useApprovalData } from '../../state/approvalData';
import { Page } from '../../ui/controls';
import { ImportCard } from './ImportCard';
import { Movement } from './Movement';
import { PredictorCard } from './PredictorCard';
import { PAGE } from './text';
import { TimelineCard } from './TimelineCard';
import { Toolbar } from './Toolbar';

export default function ContextView(): ReactNode {
  const data = useApprovalData((state) => state.data);
  return (
    <Page title={PAGE.contextTitle} lead={PAGE.contextLead}>
      <Toolbar />
      {data && <TimelineCard data={data} />}
      {data && <PredictorCard data={data} />}
      <ImportCard />
      <Movement />
    </Page>
  );
}
