import { requestAsGuest } from '../connection/guest';
import { failedWith } from '../connection/http';
import type { RoomSummary } from '../protocol/messages';
import type { Settings } from '../protocol/room';

/** A room that has had a list or a roster: a live lesson, or homework. */
export interface Lesson {
  room: RoomSummary;
  madeAt: number;
  listId?: string;
  classId?: string;
}

export interface LessonPage {
  rooms: Lesson[];
  next?: number;
}

export function fetchLessons(classId: string, from: number): Promise<LessonPage> {
  return requestAsGuest(`guests/me/lessons?${new URLSearchParams({ classId, from: `${from}` })}`);
}

/** Gives the new room's code. Without a class, pupils type their own names. */
export async function openLesson(
  listId: string,
  classId: string | undefined,
  settings?: Partial<Settings>,
): Promise<string> {
  const open = (settings?: Partial<Settings>) =>
    requestAsGuest<{ code: string }>('guests/me/lessons', { listId, classId, settings });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { code } = await open({ ...settings, zone }).catch((error) => {
    // A browser can name a zone that the server doesn't know.
    if (failedWith(error, 400)) return open(settings);
    throw error;
  });
  return code;
}
