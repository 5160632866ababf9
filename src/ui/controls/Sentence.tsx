import { useState, type ReactNode } from 'react';
import { LANGUAGES, type Language, type Phrase } from '../../text/phrase';
import { useLanguage } from '../language';
import { LANGUAGE_NAMES, TEXT } from '../text';
import { CopyButton } from './CopyButton';
import { Segmented } from './Segmented';

interface Props {
  phrase: Phrase;
  /** The fit is still running: the sentence is greyed and cannot be copied. */
  provisional?: boolean;
  /** Offers the other language without changing the page's. */
  bilingual?: boolean;
}

/** A finding in plain words, to quote. */
export function Sentence({ phrase, provisional, bilingual }: Props): ReactNode {
  const pageLanguage = useLanguage();
  const [chosen, setChosen] = useState<Language>();
  const language = chosen ?? pageLanguage;
  return (
    <div className="sentence">
      <blockquote lang={language} className={provisional ? 'provisional' : undefined}>
        {phrase[language]}
      </blockquote>
      <div className="row">
        {bilingual && (
          <Segmented
            label={TEXT.sentenceLanguage}
            hideLabel
            value={language}
            options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            onChange={setChosen}
          />
        )}
        <CopyButton label={TEXT.copySentence} content={phrase[language]} disabled={provisional} />
      </div>
    </div>
  );
}
