import type { ReactNode } from 'react';
import { chooseView, openView, THEMES, useView } from '../state/view';
import { LANGUAGES } from '../text/phrase';
import { Select } from '../ui/controls';
import { useText } from '../ui/language';
import { LANGUAGE_NAMES } from '../ui/text';
import { SECTIONS, type ViewDefinition } from '../ui/view';
import { features, viewsIn } from './features';
import { PRODUCT_NAME, SECTION_NAMES, TEXT, THEME_NAMES } from './text';

export function Masthead({ current }: { current: ViewDefinition }): ReactNode {
  const text = useText();
  const siblings = viewsIn(current.section);
  const openers = SECTIONS.flatMap((section) => viewsIn(section).slice(0, 1));
  return (
    <header>
      <div className="masthead">
        <h1 className="wordmark">{PRODUCT_NAME}</h1>
        <nav className="sections" aria-label={text(TEXT.sections)}>
          {openers.map(({ id, section }) => (
            <button
              key={section}
              type="button"
              data-views={viewsIn(section)
                .map((view) => view.id)
                .join(' ')}
              aria-current={section === current.section || undefined}
              onClick={() => openView(id)}
            >
              {text(SECTION_NAMES[section])}
            </button>
          ))}
        </nav>
        <div className="row tools">
          {features.map(
            ({ headerControls: Controls }, index) => Controls && <Controls key={index} />,
          )}
        </div>
        <Preferences />
      </div>
      {siblings.length > 1 && (
        <nav className="tabs" aria-label={text(TEXT.views)}>
          {siblings.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              data-view={id}
              aria-current={id === current.id ? 'page' : undefined}
              onClick={() => openView(id)}
            >
              {text(title)}
            </button>
          ))}
        </nav>
      )}
    </header>
  );
}

function Preferences(): ReactNode {
  const { language, theme } = useView((state) => state.choices);
  return (
    <div className="preferences">
      <Select
        label={TEXT.language}
        hideLabel
        value={language}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        onChange={(language) => chooseView({ language })}
      />
      <Select
        label={TEXT.theme}
        hideLabel
        value={theme}
        options={THEMES.map((value) => ({ value, label: THEME_NAMES[value] }))}
        onChange={(theme) => chooseView({ theme })}
      />
    </div>
  );
}
