import { LANES, type Lane } from '../../lanes';
import type { Cast } from '../cast';
import { drawPodium } from '../drawing/banks';
import { Deck, tapArea } from '../drawing/deck';
import { Effects } from '../drawing/effects';
import type { Frame } from '../drawing/paint';
import { DAY, NIGHT } from '../drawing/palette';
import { Pot } from '../drawing/pot';
import { prepareSprites } from '../drawing/sprites';
import { girderBands } from '../drawing/steelwork';
import { Walkers } from '../drawing/walkers';
import type { Picture, View } from '../messages';
import type { Step } from '../steps';
import { Camera } from './camera';
import { labelsOf } from './labels';
import { Layer } from './layer';
import { Pacing } from './pacing';
import { reactTo, reactToRound } from './reactions';
import { Scenery } from './scenery';
import { Viewpoint } from './viewpoint';

/** Sharper than this costs frames and shows nothing more. */
const MOST_DENSITY = 2;
const MOST_PIXELS = 2_500_000;
/** A coarse picture has half the density, but no less than this. */
const LEAST_DENSITY = 0.75;
/** The scene is calm this long after the last step, or a moment after the view stops. */
const BUSY_MILLIS = 3200;

/**
 * Animates the scene from one cast to the next, in the worker. The page gets a single opaque canvas:
 * without a GPU, a browser copies and blends every canvas on the page in each frame.
 */
export class Painter {
  private readonly screen: Layer;
  private readonly deck = new Deck();
  private readonly scenery = new Scenery(this.deck);
  private readonly walkers = new Walkers();
  private readonly pot = new Pot();
  private effects = new Effects();
  private readonly pacing = new Pacing();
  private viewpoint?: Viewpoint;
  private view?: View;
  private cast?: Cast;
  private offered?: number;
  private palette = DAY;
  private still = false;
  private density = 1;
  private request = 0;
  private reported = '';
  private drawnAt = 0;
  private busyUntil = 0;

  constructor(
    canvas: OffscreenCanvas,
    private readonly report: (picture: Picture) => void,
  ) {
    this.screen = new Layer(true, canvas);
  }

  setView(view: View): void {
    [this.view, this.palette] = [view, view.dark ? NIGHT : DAY];
    this.still = view.still || this.pacing.tooSlow;
    this.fit();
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
    if (!this.viewpoint) this.fit();
    this.wake();
  }

  dispose(): void {
    cancelAnimationFrame(this.request);
  }

  private fit(): void {
    if (!this.cast || !this.view) return;
    const { width, height, pixelRatio } = this.view;
    const camera = new Camera(width, height, this.cast.length);
    this.viewpoint = new Viewpoint(camera, this.viewpoint?.x ?? this.cast.focus);
    this.density = Math.min(pixelRatio, MOST_DENSITY, Math.sqrt(MOST_PIXELS / (width * height)));
    this.screen.resize(width, height);
    this.scenery.fit(camera, this.palette, this.density);
    this.drawnAt = 0;
    this.wake();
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
    this.request ||= requestAnimationFrame((frameTime) => {
      this.request = 0;
      this.pacing.noteFrame(frameTime);
      if (this.pacing.tooSlow && !this.still) [this.still, this.effects] = [true, new Effects()];
      const now = performance.now();
      const busy = this.effects.active || now < this.busyUntil;
      if (this.still || this.pacing.wantsPicture(now - this.drawnAt, busy)) this.draw(now);
      else prepareSprites();
      if (!this.still) this.wake();
    });
  }

  private draw(now: number): void {
    const { viewpoint, cast, view, offered } = this;
    const painted = this.paint(now);
    if (!viewpoint || !cast || !view || !painted) return;
    const joined = (id: string) => this.still || this.walkers.hasJoined(id, now);
    const { camera, zoom } = viewpoint;
    const target = (lane: Lane, step: number) => {
      const [from, to] = tapArea(camera, step, lane);
      return { lane, from: viewpoint.seenAt(from), to: viewpoint.seenAt(to) };
    };
    const picture: Picture = {
      labels: labelsOf(viewpoint, cast, { ...painted, joined }, view.you),
      targets: offered ? LANES.map((lane) => target(lane, offered)) : [],
      zoom,
      deckY: camera.deckY,
    };
    // Most frames move nothing of the page's by a whole pixel, and leave its thread alone.
    const rounded = JSON.stringify(picture, (key, value) =>
      key === 'x' || key === 'y' ? Math.round(value) : value,
    );
    if (rounded !== this.reported) this.report(picture);
    this.reported = rounded;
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

    const { camera, offset } = viewpoint;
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
    const ranks = cast.podium.map(([first]) => first?.racer.board.rank ?? 1);
    const walkers = this.walkers.draw(frame, () => drawPodium(frame, ranks));
    effects.draw(frame, false);
    return { walkers, pot };
  }
}
