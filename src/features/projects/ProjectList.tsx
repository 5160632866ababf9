import { useEffect, useState, type ReactNode } from 'react';
import {
  chooseProject,
  copyProject,
  deleteProject,
  listProjects,
  renameProject,
  saveOpenProject,
  startProject,
  useProjects,
  type ListedProject,
} from '../../state/projects';
import { Button, Card, Dialog, Notice, TextField } from '../../ui/controls';
import { useFormat, useText } from '../../ui/language';
import { TEXT } from './text';
import { useAction } from './useAction';

function startEmptyProject(): void {
  startProject();
  saveOpenProject();
}

export function ProjectList(): ReactNode {
  const text = useText();
  const { language } = useFormat();
  const { id, name, status } = useProjects();
  const [projects, setProjects] = useState<ListedProject[] | null>(null);
  const [doomed, setDoomed] = useState<ListedProject | null>(null);
  const { busy, error, attempt } = useAction();

  useEffect(() => {
    const refresh = (): void => void listProjects().then(setProjects);
    refresh();
    // Another tab may have saved meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [id, name, status, busy]);

  const nameOf = (project: ListedProject): string => project.name || text(project.title);
  const times = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  function remove(project: ListedProject): void {
    setDoomed(null);
    void attempt(() => deleteProject(project.id));
  }

  return (
    <Card title={TEXT.inBrowser} lead={TEXT.clearing}>
      <TextField label={TEXT.name} value={name} onChange={renameProject} />
      <div className="row">
        <Button onClick={startEmptyProject}>{text(TEXT.newProject)}</Button>
        <Button onClick={copyProject}>{text(TEXT.duplicate)}</Button>
      </div>
      {error && <Notice tone="error">{text(error)}</Notice>}
      {projects?.length === 0 && <p className="hint">{text(TEXT.none)}</p>}
      <ul className="project-list">
        {projects?.map((project) => (
          <li key={project.id} className="row spread">
            <div>
              <strong>{nameOf(project)}</strong>{' '}
              {project.id === id && <span className="tag">{text(TEXT.isOpen)}</span>}
              <p className="hint">
                {text(project.unsaved ? TEXT.heldInTab : TEXT.saved(times.format(project.saved)))}
              </p>
            </div>
            <div className="row">
              {project.id !== id && (
                <Button
                  aria-label={`${text(TEXT.open)} ${nameOf(project)}`}
                  onClick={() => attempt(() => chooseProject(project.id))}
                >
                  {text(TEXT.open)}
                </Button>
              )}
              <Button
                variant="quiet"
                aria-label={`${text(TEXT.delete)} ${nameOf(project)}`}
                onClick={() => setDoomed(project)}
              >
                {text(TEXT.delete)}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={TEXT.deleteTitle} onClose={() => setDoomed(null)}>
          <p>{text(TEXT.confirmDelete(nameOf(doomed)))}</p>
          <div>
            <Button variant="primary" onClick={() => remove(doomed)}>
              {text(TEXT.delete)}
            </Button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}
