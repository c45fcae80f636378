/** Apart, so that only somebody who types Hangul loads it, and none of the library's other parts. */
export { convertHangulToQwerty } from 'es-hangul';
