type Route =
  | { page: 'home' | 'teach' | 'me' | 'privacy' | 'admin' | 'unknown' }
  | { page: 'room' | 'screen' | 'overlay' | 'report'; code: string }
  | { page: 'review'; code: string; round: number };

/** What a chat app can take into a link from the sentence around it: punctuation, or a particle. */
const TRAILING = /[^a-z0-9]+$/i;
const ROOM_PATH = /^r\/([^/]+)(?:\/(screen|overlay|report)|\/rounds\/(\d+))?$/;

/** The page at a path below the root. */
export function routeOf(path: string): Route {
  // Dropping the escapes drops all that is not ASCII, and needs no decoding that could fail.
  const clean = path.replace(/%[0-9a-f]{2}/gi, ' ').replace(TRAILING, '');
  if (clean === '' || clean === 'index.html') return { page: 'home' };
  if (clean === 'teach' || clean === 'me' || clean === 'privacy' || clean === 'admin')
    return { page: clean };
  const [, typedCode, display, round] = ROOM_PATH.exec(clean) ?? [];
  if (!typedCode) return { page: 'unknown' };
  const code = typedCode.toUpperCase();
  if (round) return { page: 'review', code, round: Number(round) };
  return {
    page: display === 'screen' || display === 'overlay' || display === 'report' ? display : 'room',
    code,
  };
}
