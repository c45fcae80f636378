import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Driver, PHONE_SIZE } from './driver';

const OFTEN = { intervals: [20, 50, 100] };

/** Runs in the page. Gives the middle of the element, if a finger there would touch it. */
function touchPoint(selector: string, text: string | null) {
  const target = [...document.querySelectorAll(selector)].find(
    (element) => text === null || element.textContent === text,
  );
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const moving = document.getAnimations().some(({ effect, playState }) => {
    const { target: animated } = effect as KeyframeEffect;
    const ends = Number.isFinite(effect?.getComputedTiming().endTime);
    return playState === 'running' && ends && animated?.contains(target);
  });
  return !moving && target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function animationsLeft(): number {
  return document
    .getAnimations()
    .filter(({ playState }) => playState === 'running')
    .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) < 10_000).length;
}

/** What a player does with a page, and sees on it. */
export class Phone {
  constructor(
    private readonly name: string,
    readonly driver: Driver,
  ) {}

  private async call<Input extends unknown[], Output>(
    inPage: (...input: Input) => Output,
    ...input: Input
  ): Promise<Output> {
    const expression = `JSON.stringify((${inPage})(...${JSON.stringify(input)}))`;
    return JSON.parse(await this.driver.evaluate(expression));
  }

  texts(selector: string): Promise<string[]> {
    return this.call(
      (all) => [...document.querySelectorAll(all)].map((element) => element.textContent),
      selector,
    );
  }

  /** Begins an assertion on the texts of all that match, which waits until it holds. */
  sees(selector: string) {
    return expect.poll(() => this.texts(selector), { ...OFTEN, message: selector });
  }

  async tap(selector: string, text: string | null = null): Promise<void> {
    let point = null as ReturnType<typeof touchPoint>;
    const find = async () => (point = await this.call(touchPoint, selector, text));
    await expect.poll(find, { ...OFTEN, message: `${selector} ${text ?? ''}` }).not.toBeNull();
    await this.driver.perform({
      type: 'pointer',
      id: 'finger',
      actions: [
        { type: 'pointerMove', duration: 0, ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ],
    });
  }

  type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    return this.driver.perform({ type: 'key', id: 'keyboard', actions });
  }

  /** How many colours a canvas shows. One that was never drawn on has one. */
  coloursOn(selector: string): Promise<number> {
    return this.call((one) => {
      const canvas = document.querySelector<HTMLCanvasElement>(one);
      // In Firefox, a copy that is asked for during the first picture stalls the worker for seconds.
      if (!canvas?.width || !canvas.height || canvas.style.visibility === 'hidden') return 0;
      // A canvas that a worker paints has no context on the page.
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy?.drawImage(canvas, 0, 0);
      const pixels = copy?.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(pixels?.data.buffer ?? new ArrayBuffer(0))).size;
    }, selector);
  }

  /** Checks that the screen fits and has had no error. With SCREENSHOTS set, it keeps a picture. */
  async look(screen: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      await expect.poll(() => this.call(animationsLeft), OFTEN).toBe(0);
      mkdirSync(folder, { recursive: true });
      await this.driver.screenshot(join(folder, `${screen}-${this.name}.png`));
    }
    const { width, overflow } = await this.call(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      return { width: innerWidth, overflow: scrollWidth - clientWidth };
    });
    expect({ width, overflow }, screen).toEqual({ width: PHONE_SIZE.width, overflow: 0 });
    expect(await this.driver.errors(), screen).toEqual([]);
  }
}
