import './about.css';
import type { ReactNode } from 'react';
import { SOURCES } from '../../data/sources';
import { Card, Page, Table } from '../../ui/controls';
import { useText } from '../../ui/language';
import { CHAPTERS, CREDITS, TEXT, type Chapter } from './text';

const DISTINCT_SOURCES = [
  ...new Map(
    Object.values(SOURCES).map((source) => [source.credit + source.licence, source]),
  ).values(),
];

export default function AboutView(): ReactNode {
  return (
    <div className="about">
      <Page title={TEXT.title} lead={TEXT.lead}>
        {CHAPTERS.map((chapter) => (
          <Section key={chapter.title.en} {...chapter} />
        ))}
        <Section {...CREDITS}>
          <Table
            caption={TEXT.data}
            rows={DISTINCT_SOURCES}
            columns={[
              { header: TEXT.data, cell: ({ credit }) => credit },
              { header: TEXT.licence, cell: ({ licence }) => licence },
            ]}
          />
        </Section>
      </Page>
    </div>
  );
}

function Section({
  title,
  paragraphs,
  formulas,
  points,
  children,
}: Chapter & { children?: ReactNode }): ReactNode {
  const text = useText();
  return (
    <Card title={title}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph.en} className="prose">
          {text(paragraph)}
        </p>
      ))}
      {formulas && (
        <div className="formulas">
          {formulas.map((formula) => (
            <p key={formula.en}>{text(formula)}</p>
          ))}
        </div>
      )}
      {points && (
        <ul className="prose stack tight">
          {points.map((point) => (
            <li key={point.en}>{text(point)}</li>
          ))}
        </ul>
      )}
      {children}
    </Card>
  );
}
