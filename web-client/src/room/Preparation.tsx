import { modeOf } from '../modes/catalogue';
import { upcoming } from './format/night/upcoming';
import type { LiveView } from './view';

/** The mode's own way for this guest to bring something to the rounds to come, if it has one. */
export function Preparation({ view }: { view: LiveView }) {
  const { me, hosting, owning, connection } = view;
  const room = upcoming(view.room);
  const Form = modeOf(room.settings).preparation?.Form;
  if (!Form) return null;
  return <Form room={room} me={me} hosting={hosting} owning={owning} connection={connection} />;
}
