import { lazy } from '../../../ui/lazy';
import type { PanelProps } from '../../panel';
import { PupilPage } from './PupilPage';

const TeacherPage = lazy(async () => (await import('./TeacherPage')).TeacherPage);

/** `playing` lasts a moment longer than the viewer's board is open. */
export function HomeworkPage({ view, open, playing }: PanelProps & { playing: boolean }) {
  if (view.owning && !playing) return <TeacherPage view={view} open={open} />;
  // The next pupil on this device starts afresh.
  return <PupilPage key={view.me?.name} view={view} playing={playing} />;
}
