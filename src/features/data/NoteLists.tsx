import type { ReactNode } from 'react';
import type { Notes, RowNote } from '../../data/read/types';
import { Table } from '../../ui/controls';
import { useText } from '../../ui/language';
import { COUNTS, IMPORT } from './text';

const ROWS_PER_PAGE = 8;

/** Every excluded row, flagged row and assumption, with its reason. */
export function NoteLists({ notes, open }: { notes: Notes; open?: boolean }): ReactNode {
  const text = useText();
  const columns = [
    { header: IMPORT.row, cell: ({ sheet, row }: RowNote) => (sheet ? `${sheet}, ${row}` : row) },
    { header: IMPORT.reason, cell: ({ reason }: RowNote) => text(reason) },
  ];
  return (
    <div className="notes">
      {(['excluded', 'flagged'] as const).map((list) => {
        const title = COUNTS[list](notes[list].length);
        return (
          notes[list].length > 0 && (
            <details key={list} open={open}>
              <summary>{text(title)}</summary>
              <Table
                caption={title}
                columns={columns}
                rows={notes[list]}
                pageSize={ROWS_PER_PAGE}
              />
            </details>
          )
        );
      })}
      {notes.assumptions.length > 0 && (
        <details open={open}>
          <summary>{text(COUNTS.assumptions(notes.assumptions.length))}</summary>
          <ul>
            {notes.assumptions.map((assumption, position) => (
              <li key={position}>{text(assumption)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
