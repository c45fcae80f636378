import { useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { toast } from './toast';

/** Plain http has no clipboard API, and is how a home or classroom network reaches the server. */
function copyBySelection(content: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), {
    value: content,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Whatever is outside the innermost modal dialog is inert, and can't be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return copyBySelection(content);
  }
}

function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

export function hasShareSheet(): boolean {
  return 'share' in navigator && isTouchScreen();
}

/** Whether a phone's share sheet took over. Closing the sheet counts: that was a choice. */
async function offerToApps(content: string): Promise<boolean> {
  if (!hasShareSheet()) return false;
  return navigator.share({ text: content }).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );
}

interface CopyButtonProps {
  label: string;
  content: string;
  kind?: 'primary' | 'plain';
  share?: boolean;
  onCopied?(): void;
}

export function CopyButton({ label, content, kind, share, onCopied }: CopyButtonProps) {
  const [byHand, setByHand] = useState(false);
  const shareOrCopy = async () => {
    if (share && (await offerToApps(content))) return;
    if (await copy(content)) toast(t('ui.copied'));
    else setByHand(true);
    onCopied?.();
  };
  return (
    <>
      <Button kind={kind} icon={share ? 'share' : 'copy'} onClick={shareOrCopy}>
        {label}
      </Button>
      {byHand && (
        <Dialog title={t('ui.copyByHand')} onClose={() => setByHand(false)}>
          <textarea
            readOnly
            aria-label={label}
            rows={content.split('\n').length + 1}
            value={content}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
