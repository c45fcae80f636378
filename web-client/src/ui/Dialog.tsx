import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/texts';
import { Button, type ButtonProps, IconButton } from './Button';
import { focusGame } from './device/keys';
import type { IconName } from './Icon';
import { Toast } from './toast';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // A selection that is dragged out of a field also ends in a click on the backdrop.
    let pressed: EventTarget | null = null;
    element?.addEventListener('pointerdown', ({ target }) => {
      pressed = target;
    });
    element?.addEventListener('click', ({ target }) => {
      if (pressed === element && target === element) element.close();
    });
    // Closing gives the focus back, and on the opening button the game's Enter would open it again.
    focusGame();
    element?.showModal();
  }, []);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('ui.close')} onClick={() => dialog.current?.close()} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Toast />
    </dialog>
  );
}

/** A button for what can't be undone: it asks first. */
export function ConfirmButton(props: {
  label: string;
  icon?: IconName;
  question: string;
  onConfirm(): void;
}) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onConfirm();
  };
  return (
    <>
      <Button icon={props.icon} onClick={() => setAsking(true)}>
        {props.label}
      </Button>
      {asking && (
        <Dialog title={props.label} onClose={() => setAsking(false)}>
          <p>{props.question}</p>
          <div class="row fill">
            <Button onClick={() => setAsking(false)}>{t('ui.cancel')}</Button>
            <Button kind="danger" onClick={confirm}>
              {props.label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface DialogButtonProps extends Pick<ButtonProps, 'kind' | 'icon' | 'children'> {
  /** Of the button, and of its dialog. */
  label: string;
}

/** A button that opens a dialog. The children are drawn only while that is open. */
export function DialogButton({ label, children, ...look }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
