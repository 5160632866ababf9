import type { ReactNode } from 'react';
import { Page } from '../../ui/controls';

export default function AboutView(): ReactNode {
  return <Page title={{ en: 'How this works', fr: 'Méthode' }} />;
}
