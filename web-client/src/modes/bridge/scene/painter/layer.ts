import type { Pen } from '../drawing/paint';

/** A stretch of a picture's height, in the page's pixels. */
export interface Band {
  top: number;
  bottom: number;
}

/** A canvas that is measured in the page's pixels, at whatever density it is drawn. */
export class Layer {
  private readonly pen: Pen;
  private width = 0;
  private height = 0;
  private density = 1;
  private copy?: Layer;

  /** An opaque layer is copied where another has to be blended, and must be drawn all over. */
  constructor(
    private readonly opaque = false,
    readonly canvas = new OffscreenCanvas(1, 1),
  ) {
    this.pen = this.canvas.getContext('2d', { alpha: !opaque }) as Pen;
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
  }

  /** Gives the pen for the next picture. */
  begin(density: number): Pen {
    const { canvas, pen } = this;
    const [width, height] = [Math.ceil(this.width * density), Math.ceil(this.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    [this.density, this.copy] = [density, undefined];
    pen.resetTransform();
    if (!this.opaque) pen.clearRect(0, 0, width, height);
    pen.scale(density, density);
    return Object.assign(pen, { lineCap: 'round', lineJoin: 'round' } as const);
  }

  /** Draws another layer at whole pixels, where a fraction would blur it and take longer. */
  paste(source: Layer, left = 0, top = 0): void {
    const { pen, density } = this;
    pen.save();
    pen.resetTransform();
    pen.drawImage(source.at(density).canvas, Math.round(left * density), Math.round(top * density));
    pen.restore();
  }

  /** Draws some bands of a layer of the same size and density. */
  pasteBands({ canvas }: Layer, bands: Band[]): void {
    const { pen, density } = this;
    pen.save();
    pen.resetTransform();
    for (const band of bands) {
      const top = Math.round(band.top * density);
      const height = Math.round(band.bottom * density) - top;
      pen.drawImage(canvas, 0, top, canvas.width, height, 0, top, canvas.width, height);
    }
    pen.restore();
  }

  /** The same picture at another density, which is scaled once and then kept. */
  private at(density: number): Layer {
    if (density === this.density) return this;
    if (this.copy?.density !== density) {
      this.copy = new Layer(this.opaque);
      this.copy.resize(this.width, this.height);
      const { width, height } = this.canvas;
      this.copy
        .begin(density)
        .drawImage(this.canvas, 0, 0, width / this.density, height / this.density);
    }
    return this.copy;
  }
}
