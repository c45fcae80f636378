import { Backdrop } from '../drawing/backdrop';
import { drawBanks } from '../drawing/banks';
import type { Deck } from '../drawing/deck';
import type { Frame } from '../drawing/paint';
import type { Palette } from '../drawing/palette';
import type { Camera } from './camera';
import { Layer } from './layer';
import { DIP, SHAKE, SLIDE, type Viewpoint } from './viewpoint';

/** All that stands still: the landscape, the banks and the bridge. It is redrawn only on a change. */
export class Scenery {
  readonly picture = new Layer(true);
  private readonly backdrop = new Backdrop();
  /** The banks and the bridge, with a margin for the viewpoint to move them by. */
  private readonly structure = new Layer();
  private margin = 0;
  /** All that each of the two layers depended on, when it was last drawn. */
  private structureKey = '';
  private pictureKey = '';

  constructor(private readonly deck: Deck) {}

  fit(camera: Camera, palette: Palette, density: number): void {
    const { width, height, unit } = camera;
    this.margin = Math.ceil((SLIDE + SHAKE) * unit);
    this.picture.resize(width, height);
    this.structure.resize(width + this.margin * 2, height + this.margin + (DIP + SHAKE) * unit);
    this.backdrop.paint(camera, palette, density);
    this.structureKey = this.pictureKey = '';
  }

  /** Brings `picture` up to date. */
  update(frame: Frame, viewpoint: Viewpoint): void {
    const { margin, picture, structure, deck } = this;
    const { camera, density } = frame;
    const structureKey = [camera.x, density, deck.version(frame)].join();
    if (structureKey !== this.structureKey) {
      const pen = structure.begin(density);
      pen.translate(margin, margin);
      drawBanks({ ...frame, pen });
      deck.draw({ ...frame, pen });
    }
    const { x, y } = viewpoint.offset;
    const pictureKey = [structureKey, x, y].join();
    if (pictureKey !== this.pictureKey) {
      picture.begin(density);
      this.backdrop.pasteOn(picture, viewpoint);
      picture.paste(structure, x - margin, y - margin);
    }
    [this.structureKey, this.pictureKey] = [structureKey, pictureKey];
  }
}
