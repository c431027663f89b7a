import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from '../../overlay/page/download.ts';
import { fileNameOf } from '../../overlay/saver.ts';
import type { Game } from '../model/game.ts';
import type { RecordingFiles } from '../model/recording-files.ts';
import { Icon } from './icon.tsx';

interface Props {
  readonly files: RecordingFiles;
}

export function SaveButton({ files, game }: Props & { game: Game }): JSX.Element {
  const save = async (): Promise<void> => {
    const fileName = fileNameOf(game.name, new Date());
    const bytes = await files.save(game, fileName);
    if (bytes !== undefined) download(bytes, fileName);
  };
  const isSaving = files.transfers.value.some(({ verb }) => verb === 'Saving');
  return (
    <button
      data-testid="save"
      title="Save the history as a recording"
      disabled={isSaving}
      onClick={() => void save()}
    >
      <Icon name="save" />
      <span class="word">Save</span>
    </button>
  );
}

export function OpenButton(
  props: Props & { class: string; children: ComponentChildren },
): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        class={props.class}
        data-testid="open"
        title="Open a recording, or drop one on the panel"
        onClick={() => input.current!.click()}
      >
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        accept=".boardsight"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void props.files.open([...currentTarget.files!]);
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** The files on their way, and those that failed. */
export function FileBanners({ files }: Props): JSX.Element {
  return (
    <>
      {files.transfers.value.map((transfer) => (
        <p class="banner calm" role="status" data-testid="transfer">
          {transfer.verb} <bdi>{transfer.fileName}</bdi>{' '}
          <progress aria-label={transfer.verb} value={transfer.progress.value} />{' '}
          <button class="link" onClick={() => transfer.cancel()}>
            Cancel
          </button>
        </p>
      ))}
      {files.failures.value.map((failure) => (
        <p class="banner failed" role="alert" data-testid="file-error">
          <b>
            <bdi>{failure.fileName}</bdi> was not {failure.verb === 'Opening' ? 'opened' : 'saved'}.
          </b>{' '}
          {failure.cause}{' '}
          <button
            class="link"
            onClick={() =>
              (files.failures.value = files.failures.value.filter((other) => other !== failure))
            }
          >
            Dismiss
          </button>
        </p>
      ))}
    </>
  );
}
