import type { JSX } from 'preact';
import { TYPE_LOOK } from '../../overlay/type-look.ts';
import type { Phrase } from '../model/phrase.ts';

export function Sentence({ phrases }: { phrases: readonly Phrase[] }): JSX.Element {
  return (
    <>
      {phrases.map((phrase) => {
        if (typeof phrase === 'string') return phrase;
        const { text, style } = phrase;
        return style in TYPE_LOOK ? (
          <bdi class="code" style={{ color: `var(--${style})` }}>
            {text}
          </bdi>
        ) : (
          <bdi class={style}>{text}</bdi>
        );
      })}
    </>
  );
}
