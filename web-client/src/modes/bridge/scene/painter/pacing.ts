/** A device whose frames average longer than this is slow, until many average under the second. */
const SLOW_FRAME_MILLIS = 24;
const EASY_FRAME_MILLIS = 19;
/** A coarse picture is what lets a slow device keep up, so a short easy spell proves nothing. */
const EASY_FRAMES = 1200;
/** One long frame says little about the device, and a gap as after a hidden tab says nothing. */
const LONGEST_COUNTED_MILLIS = 50;
const HIDDEN_MILLIS = 1000;
/** This many coarse frames, which miss a quarter of the display's between them, are not worth having. */
const TRIAL_FRAMES = 45;
const MOST_DISPLAY_FRAMES_EACH = 4 / 3;
/** A display that is quicker than this need not be kept up with. */
const DISPLAY_MILLIS = 1000 / 60;
/** The time between pictures while the walkers only breathe. */
const CALM_GAP_MILLIS = 30;
const SLOW_CALM_GAP_MILLIS = 100;

/**
 * Decides how often and how finely to draw. A slow device gets coarse action, and few calm pictures.
 * One that stutters even then gets a still picture of each step.
 */
export class Pacing {
  private frameMillis = EASY_FRAME_MILLIS;
  private easyFrames = 0;
  private slow = false;
  private busy = false;
  private readonly trial: number[] = [];
  private lastFrameAt = -Infinity;
  /** The shortest frame seen. A phone that is saving power shows only 30 a second, smoothly. */
  private displayMillis = Infinity;
  tooSlow = false;

  noteFrame(time: number): void {
    const gap = Math.max(time - this.lastFrameAt, DISPLAY_MILLIS);
    [this.lastFrameAt, this.displayMillis] = [time, Math.min(this.displayMillis, gap)];
  }

  get coarse(): boolean {
    return this.slow && this.busy;
  }

  /** Whether to draw in this frame, `gap` milliseconds after the last picture. */
  wantsPicture(gap: number, busy: boolean): boolean {
    if (busy && this.busy && gap < HIDDEN_MILLIS) {
      if (this.slow) this.judge(Math.min(gap, 2 * LONGEST_COUNTED_MILLIS));
      this.frameMillis += (Math.min(gap, LONGEST_COUNTED_MILLIS) - this.frameMillis) * 0.1;
      if (this.frameMillis < EASY_FRAME_MILLIS) this.easyFrames++;
      if (this.frameMillis > SLOW_FRAME_MILLIS) [this.slow, this.easyFrames] = [true, 0];
    }
    const calmed = this.busy && !busy;
    if (calmed && this.easyFrames >= EASY_FRAMES) this.slow = false;
    this.busy = busy;
    return busy || calmed || gap > (this.slow ? SLOW_CALM_GAP_MILLIS : CALM_GAP_MILLIS);
  }

  private judge(gap: number): void {
    if (this.trial.push(gap) < TRIAL_FRAMES) return;
    const mean = this.trial.splice(0).reduce((sum, one) => sum + one) / TRIAL_FRAMES;
    this.tooSlow ||= mean > this.displayMillis * MOST_DISPLAY_FRAMES_EACH;
  }
}
