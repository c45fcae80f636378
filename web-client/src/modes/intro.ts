import type { FunctionComponent } from 'preact';
import type { PlainTextId } from '../i18n/ids';

/** How a mode is offered on a card, and explained to somebody who has never played it. */
export interface Intro {
  /** Fills a 4:3 box from 90 to 320 px wide, which is a container for `cq` units. */
  Picture: FunctionComponent;
  /** Under the name on its card. */
  line: PlainTextId;
  explanation: [PlainTextId, PlainTextId];
}
