import type { Lane } from '../lanes';
import type { Cast } from './cast';
import { LabelLayer } from './labelLayer';
import type { Order, Picture, View } from './messages';
import type { Step } from './steps';

/** It starts with this module and serves every scene, so that sprites are drawn only once. */
const worker = new Worker(new URL('./painter/worker.ts', import.meta.url));

type Style = Pick<View, 'dark' | 'still' | 'you'>;

/**
 * Shows the scene in an element. A worker paints the canvas, so that a crowd's events and a player's
 * taps never wait for a picture, nor a picture for them.
 */
export class Renderer {
  private readonly canvas = document.createElement('canvas');
  private readonly port: MessagePort;
  private readonly resizes = new ResizeObserver(([entry]) => entry && this.resize(entry));
  private readonly labels: LabelLayer;
  private size = { width: 0, height: 0 };
  private style?: Style;
  private targets: Picture['targets'] = [];

  constructor(private readonly root: HTMLElement) {
    const { port1, port2 } = new MessageChannel();
    const surface = this.canvas.transferControlToOffscreen();
    worker.postMessage(surface, [surface, port2]);
    this.port = port1;
    this.port.onmessage = ({ data }: MessageEvent<Picture>) => this.layOver(data);
    // An opaque canvas is black until its first picture.
    this.canvas.style.visibility = 'hidden';
    root.append(this.canvas);
    this.labels = new LabelLayer(root);
    this.resizes.observe(root);
  }

  setStyle(style: Style): void {
    this.style = style;
    this.sendView();
  }

  /** `steps` are those taken since the last cast. `offered` is the step that may be tapped. */
  show(cast: Cast, steps: Step[], offered?: number): void {
    if (!offered) this.offer([]);
    this.send({ type: 'show', cast, steps, offered });
  }

  /** Keeps labels from under the children of an element that lies over the picture. */
  keepClearOf(overlay: HTMLElement): void {
    this.labels.keepClearOf(overlay);
  }

  /** The offered panel at a point of the element. */
  laneAt(x: number, y: number): Lane | undefined {
    return this.targets.find(({ from, to }) => from.x < x && x < to.x && from.y < y && y < to.y)
      ?.lane;
  }

  dispose(): void {
    this.send({ type: 'dispose' });
    this.port.onmessage = null;
    this.resizes.disconnect();
    this.labels.dispose();
    this.root.replaceChildren();
  }

  private resize({ contentRect: { width, height } }: ResizeObserverEntry): void {
    this.size = { width: Math.round(width), height: Math.round(height) };
    this.sendView();
  }

  private sendView(): void {
    const { size, style } = this;
    if (!style || size.width === 0 || size.height === 0) return;
    this.send({ type: 'view', view: { ...size, ...style, pixelRatio: devicePixelRatio } });
  }

  private layOver({ labels, targets, zoom, deckY }: Picture): void {
    this.offer(targets);
    Object.assign(this.canvas.style, {
      visibility: '',
      transformOrigin: `50% ${deckY}px`,
      transform: `scale(${zoom})`,
    });
    this.labels.show(labels, this.size);
  }

  private offer(targets: Picture['targets']): void {
    this.targets = targets;
    this.root.toggleAttribute('data-tappable', targets.length > 0);
  }

  private send(order: Order): void {
    this.port.postMessage(order);
  }
}
