import type { ReactNode } from 'react';
import { Page } from '../../ui/controls';
import { Archives } from './Archives';
import { HEADER } from './headerText';
import { ProjectList } from './ProjectList';
import { TEXT } from './text';

export default function ProjectsView(): ReactNode {
  return (
    <Page title={HEADER.projects} lead={TEXT.lead}>
      <div className="columns">
        <ProjectList />
        <Archives />
      </div>
    </Page>
  );
}
