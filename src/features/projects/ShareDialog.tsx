import { useState, type ReactNode } from 'react';
import { fragmentOf, fragmentWithOwnData } from '../../state/link';
import { display, ownDataIn, shownChoices } from '../../state/projectChoices';
import { useProjects } from '../../state/projects';
import { Checkbox, CopyButton, Dialog, Field, Notice } from '../../ui/controls';
import { useText } from '../../ui/language';
import { TEXT } from './text';
import { useAction } from './useAction';

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost'];

export default function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText();
  const project = useProjects((state) => state.id);
  const [linked] = useState(() => ({ ...shownChoices(), ...display.present() }));
  const [withOwnData, setWithOwnData] = useState<string | null>(null);
  const [wanted, setWanted] = useState(false);
  const { busy, error, attempt } = useAction();
  const included = wanted && withOwnData !== null;
  const link = `${location.origin}${location.pathname}#${included ? withOwnData : fragmentOf(linked, project)}`;

  function choose(include: boolean): void {
    setWanted(include);
    if (include) void attempt(async () => setWithOwnData(await fragmentWithOwnData(linked)));
  }

  return (
    <Dialog title={TEXT.shareTitle} onClose={onClose}>
      <p>{text(TEXT.shareLead)}</p>
      {ownDataIn(linked).length > 0 && (
        <>
          <Notice tone="warning">
            {!included && <strong>{text(TEXT.ownDataLeftOut)} </strong>}
            {text(TEXT.ownDataWarning)}
          </Notice>
          <Checkbox label={TEXT.includeOwnData} checked={wanted} onChange={choose} />
        </>
      )}
      {wanted && error && <Notice tone="error">{text(error)}</Notice>}
      <Field
        label={TEXT.link}
        hint={LOOPBACK_HOSTS.includes(location.hostname) ? TEXT.localOnly : undefined}
      >
        {(attributes) => (
          <input
            {...attributes}
            className="shared-link"
            readOnly
            value={link}
            onFocus={(event) => event.target.select()}
          />
        )}
      </Field>
      <CopyButton label={TEXT.copyLink} content={link} disabled={busy} />
    </Dialog>
  );
}
