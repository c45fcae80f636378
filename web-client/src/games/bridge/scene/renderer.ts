import type { Lane } from '../walk';
import { drawPodium } from './banks';
import { Camera } from './camera';
import type { Cast } from './cast';
import { Deck, laneUnder } from './deck';
import { Effects } from './effects';
import { LabelLayer } from './labelLayer';
import { labelsOf } from './labels';
import { Layer } from './layer';
import { Pacing } from './pacing';
import type { Frame } from './paint';
import { DAY, type Palette } from './palette';
import { Pot } from './pot';
import { reactTo, reactToRound } from './reactions';
import { Scenery } from './scenery';
import { prepareSprites } from './sprites';
import { girderBands } from './steelwork';
import type { Step } from './steps';
import { Viewpoint } from './viewpoint';
import { Walkers } from './walkers';

/** Sharper than this costs frames and shows nothing more. */
const MOST_DENSITY = 2;
const MOST_PIXELS = 2_500_000;
/** A coarse picture has half the density, but no less than this. */
const LEAST_DENSITY = 0.75;
/** The scene is calm this long after the last step, or a moment after the view stops. */
const BUSY_MILLIS = 3200;

/**
 * Draws the scene into an element, and animates it from one cast to the next. The page gets a single
 * opaque canvas: without a GPU, a browser copies and blends every canvas on the page in each frame.
 */
export class Renderer {
  private readonly screen = new Layer(true);
  private readonly deck = new Deck();
  private readonly scenery = new Scenery(this.deck);
  private readonly walkers = new Walkers();
  private readonly pot = new Pot();
  private readonly effects = new Effects();
  private readonly pacing = new Pacing();
  private readonly resizes = new ResizeObserver(() => this.fit());
  private readonly labels: LabelLayer;
  private viewpoint?: Viewpoint;
  private cast?: Cast;
  private offered?: number;
  private palette = DAY;
  private still = false;
  private density = 1;
  private request = 0;
  private drawnAt = 0;
  private busyUntil = 0;

  constructor(private readonly root: HTMLElement) {
    root.append(this.screen.canvas);
    this.labels = new LabelLayer(root);
    this.resizes.observe(root);
  }

  setStyle(palette: Palette, still: boolean): void {
    [this.palette, this.still] = [palette, still];
    if (this.viewpoint) this.fit();
  }

  /** `steps` are those taken since the last cast. `offered` is the step that may be tapped. */
  show(cast: Cast, steps: Step[], offered?: number): void {
    const now = performance.now();
    if (!this.still) this.react(cast, steps, now);
    if (steps.length > 0) this.busyUntil = now + BUSY_MILLIS;
    [this.cast, this.offered] = [cast, offered];
    this.deck.update(cast, now);
    this.pot.update(cast.pot, now);
    this.walkers.update(cast, steps, now);
    this.wake();
  }

  /** Keeps labels from under the children of an element that lies over the picture. */
  keepClearOf(overlay: HTMLElement): void {
    this.labels.keepClearOf(overlay);
  }

  /** The offered panel at a point of the element. */
  laneAt(x: number, y: number): Lane | undefined {
    const { viewpoint, offered } = this;
    if (!viewpoint || !offered) return undefined;
    return laneUnder(viewpoint.camera, offered, viewpoint.under({ x, y }));
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
    this.resizes.disconnect();
    this.labels.dispose();
    this.root.replaceChildren();
  }

  private fit(): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!this.cast || width === 0 || height === 0) return;
    const camera = new Camera(width, height, this.cast.length);
    this.viewpoint = new Viewpoint(camera, this.viewpoint?.x ?? this.cast.focus);
    this.density = Math.min(
      devicePixelRatio,
      MOST_DENSITY,
      Math.sqrt(MOST_PIXELS / (width * height)),
    );
    this.screen.resize(width, height);
    this.screen.canvas.style.transformOrigin = `50% ${camera.deckY}px`;
    this.scenery.fit(camera, this.palette, this.density);
    // Labels wait for the next frame: one that is made while sizes are reported cannot be measured.
    this.wake();
    this.paint(performance.now());
  }

  private react(cast: Cast, steps: Step[], now: number): void {
    const { effects, walkers, viewpoint, cast: before } = this;
    const watched = steps.filter(
      ({ racer }) => cast.together || racer.id === before?.followed?.racer.id,
    );
    reactTo(watched, effects, walkers, true);
    const others = steps.filter(
      (step) => !watched.includes(step) && viewpoint?.camera.sees(step.step, 0),
    );
    if (!effects.crowded) reactTo(others, effects, walkers, false);
    reactToRound(cast, before, [...watched, ...others], effects);
    const fell = watched.find(({ outcome }) => outcome === 'broke');
    if (watched.length > 0) viewpoint?.watchFall(fell && fell.step - 0.5, now);
  }

  private wake(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      const now = performance.now();
      const busy = this.effects.active || now < this.busyUntil;
      if (this.still || this.pacing.wantsPicture(now - this.drawnAt, busy)) this.draw(now);
      else prepareSprites();
      if (!this.still) this.wake();
    });
  }

  private draw(now: number): void {
    const { viewpoint, cast } = this;
    const painted = this.paint(now);
    if (!viewpoint || !cast || !painted) return;
    const joined = (id: string) => this.still || this.walkers.hasJoined(id, now);
    this.labels.show(labelsOf(viewpoint, cast, { ...painted, joined }), viewpoint.camera);
  }

  /** Paints the canvas, and says where the walkers and the pot are on it. */
  private paint(now: number) {
    const { viewpoint, cast, palette, still, screen, scenery, deck, effects } = this;
    if (!viewpoint || !cast) return undefined;
    const coarse = this.pacing.coarse && !still;
    const density = coarse ? Math.max(this.density / 2, LEAST_DENSITY) : this.density;
    viewpoint.advance(cast, now, now - this.drawnAt, still ? 'still' : coarse ? 'coarse' : 'fine');
    if (viewpoint.moving) this.busyUntil = Math.max(this.busyUntil, now + 200);
    this.drawnAt = now;

    const { camera, offset, zoom } = viewpoint;
    const pen = screen.begin(density);
    const frame: Frame = { pen, camera, palette, now, still, density, coarse };
    scenery.update(frame, viewpoint);
    screen.paste(scenery.picture);
    pen.translate(offset.x, offset.y);
    deck.drawFading(frame);
    effects.draw(frame, true);
    // The girders go back over whatever passes under them.
    screen.pasteBands(scenery.picture, girderBands(camera, offset.y));
    deck.drawMarks(frame, cast, this.offered);
    const pot = this.pot.draw(frame);
    const ranks = cast.podium.map(({ racer }) => racer.board.rank ?? 1);
    const walkers = this.walkers.draw(frame, () => drawPodium(frame, ranks));
    effects.draw(frame, false);
    screen.canvas.style.transform = `scale(${zoom})`;
    return { walkers, pot };
  }
}
