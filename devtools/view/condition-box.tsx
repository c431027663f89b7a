import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { complete, type Completion, type Completions } from '../../runtime/query/complete.ts';
import type { ConditionError } from '../../runtime/query/condition-error.ts';
import type { Questions } from '../model/questions.ts';
import { TypeBadge } from './type-badge.tsx';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly testId: string;
  readonly text: string;
  readonly error: ConditionError | undefined;
  readonly questions: Questions;
  readonly onInput: (text: string) => void;
  /** Called on Enter or the down arrow, when the completions have no use for it. */
  readonly onLeave: (event: KeyboardEvent) => void;
  readonly children?: ComponentChildren;
}

/** An input for a condition. It completes names, and underlines the place of a mistake. */
export function ConditionBox(props: Props): JSX.Element {
  const { text, error, questions, onInput, testId } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const underlay = useRef<HTMLDivElement>(null);
  const [offer, setOffer] = useState<Completions>();
  const [active, setActive] = useState(-1);
  const options = offer?.options ?? [];

  const align = (): void => underlay.current?.scrollTo(input.current!.scrollLeft, 0);
  useLayoutEffect(align);
  useLayoutEffect(() => {
    const row = input.current!.closest('.condition')!.querySelector('[aria-selected=true]');
    row?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  const suggest = (wasAsked: boolean): void => {
    const { value, selectionEnd } = input.current!;
    const vocabulary = questions.vocabulary();
    const found = vocabulary && complete(value, selectionEnd!, vocabulary);
    const typed = found && value.slice(found.from, found.to);
    const isNews = found?.options.some(({ insert }) => insert !== typed);
    setOffer(isNews && (wasAsked || value.trim() !== '') ? found : undefined);
    setActive(-1);
  };

  const accept = ({ insert }: Completion): void => {
    const field = input.current!;
    field.setRangeText(insert, offer!.from, offer!.to, 'end');
    onInput(field.value);
    if (insert.endsWith('(')) suggest(true);
    else setOffer(undefined);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const count = options.length;
    if (event.isComposing) return;
    if (key === ' ' && event.ctrlKey) suggest(true);
    else if (count > 0 && key === 'ArrowDown') setActive((active + 1) % count);
    else if (count > 0 && key === 'ArrowUp') setActive((Math.max(active, 0) + count - 1) % count);
    else if (count > 0 && key === 'Escape') setOffer(undefined);
    else if (count > 0 && key === 'Tab' && !event.shiftKey) accept(options[Math.max(active, 0)]);
    else if (count > 0 && key === 'Enter' && (active >= 0 || error))
      accept(options[Math.max(active, 0)]);
    else if (key === 'Enter' || key === 'ArrowDown') {
      setOffer(undefined);
      if (error === undefined) props.onLeave(event);
      else input.current!.setSelectionRange(error.from, error.to);
    } else {
      if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) setOffer(undefined);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };

  // While there are names to choose from, the text is more likely unfinished than wrong.
  const isUnfinished = error && offer && (error.to >= offer.from || offer.to === text.length);
  const mistake = isUnfinished ? undefined : error;
  return (
    <div class={mistake ? 'search condition invalid' : 'search condition'}>
      <div class="field">
        {mistake && (
          <div class="underlay" ref={underlay} aria-hidden="true">
            {text.slice(0, mistake.from)}
            <mark data-testid={`${testId}-place`}>{text.slice(mistake.from, mistake.to)}</mark>
            {text.slice(mistake.to)}{' '}
          </div>
        )}
        <input
          ref={input}
          type="text"
          role="combobox"
          data-testid={testId}
          aria-label={props.label}
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={`${id}-options`}
          aria-activedescendant={options[active] && `${id}-${active}`}
          aria-invalid={mistake !== undefined}
          aria-describedby={mistake && `${id}-error`}
          placeholder={props.placeholder}
          spellcheck={false}
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => {
            onInput(currentTarget.value);
            suggest(false);
          }}
          onKeyDown={onKeyDown}
          onScroll={align}
          onMouseDown={() => setOffer(undefined)}
          onBlur={() => setOffer(undefined)}
        />
      </div>
      {props.children}
      {/* A press here must not take the focus from the input. */}
      <div class="below" onMouseDown={(event) => event.preventDefault()}>
        {mistake && (
          <p id={`${id}-error`} class="bad" role="alert" data-testid={`${testId}-error`}>
            {mistake.message}
          </p>
        )}
        {options.length > 0 && (
          <ul role="listbox" id={`${id}-options`} aria-label="Completions" tabIndex={-1}>
            {options.map((option, index) => (
              <li
                role="option"
                id={`${id}-${index}`}
                aria-selected={index === active}
                onClick={() => accept(option)}
              >
                <code data-testid="completion">
                  {option.kind === 'value' ? option.insert : option.label}
                </code>
                {index === 0 && active < 0 && <kbd>Tab</kbd>}
                <span class="quiet">{option.kind === 'key' ? '' : option.kind}</span>
                {option.type && <TypeBadge type={option.type} />}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
