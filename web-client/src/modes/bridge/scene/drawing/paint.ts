import type { Camera } from '../painter/camera';
import type { Palette } from './palette';

export type Pen = OffscreenCanvasRenderingContext2D;
type Fill = string | CanvasGradient;
/** A place on the canvas. */
export type Spot = { x: number; y: number };

/** What every part of the scene needs to draw one frame. */
export interface Frame {
  pen: Pen;
  camera: Camera;
  palette: Palette;
  /** In milliseconds. */
  now: number;
  /** Under reduced motion, everything is drawn at rest. */
  still: boolean;
  /** The canvas's pixels to one of the page's. */
  density: number;
  /** On a slow device, fine detail is left out while there is action. */
  coarse: boolean;
}

export const INK = '#1d1a3a';
export const GOLD = '#ffc43d';
export const TURN = Math.PI * 2;

export function clamp01(value: number): number {
  return Math.min(Math.max(value, 0), 1);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1, and always the same for one seed, so that the scenery keeps its shape. */
export function noise(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Blends two colours of the form #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(lerp(a ?? 0, b ?? 0, share))
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export function trace(pen: Pen, corners: Spot[]): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
}

export function polygon(pen: Pen, corners: Spot[], fill: Fill): void {
  trace(pen, corners);
  pen.fillStyle = fill;
  pen.fill();
}

export function line(pen: Pen, corners: Spot[], colour: Fill, width: number): void {
  trace(pen, corners);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function oval(pen: Pen, { x, y }: Spot, across: number, down: number, fill: Fill): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

/** A gradient from `top` down to `bottom`, through evenly spaced colours. */
export function downwards(pen: Pen, top: number, bottom: number, colours: string[]): Fill {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** A soft light. `colour` is #rrggbb, and `alpha` two hex digits. */
export function glow(pen: Pen, at: Spot, radius: number, colour: string, alpha: string): void {
  const gradient = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  gradient.addColorStop(0, colour + alpha);
  gradient.addColorStop(1, `${colour}00`);
  oval(pen, at, radius, radius, gradient);
}

/** A small square picture that is drawn once, since to copy it is far quicker than to draw it. */
export function stamp(pixels: number, draw: (pen: Pen) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(pixels, pixels);
  const pen = canvas.getContext('2d') as Pen;
  draw(Object.assign(pen, { lineCap: 'round', lineJoin: 'round' } as const));
  return canvas.transferToImageBitmap();
}

/** Puts off making a value until it is first wanted, and then keeps it. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** A pine that stands on `foot`, lit from the right. */
export function pine(pen: Pen, foot: Spot, height: number, lit: string, shade: string): void {
  const at = (across: number, up: number) => ({
    x: foot.x + across * height,
    y: foot.y - up * height,
  });
  polygon(pen, [at(-0.04, 0), at(0.04, 0), at(0.04, 0.2), at(-0.04, 0.2)], shade);
  for (const [half, base, tip] of [
    [0.3, 0.13, 0.6],
    [0.23, 0.38, 0.8],
    [0.16, 0.62, 1],
  ] as const) {
    polygon(pen, [at(-half, base), at(0, base - 0.05), at(half, base), at(0, tip)], shade);
    polygon(pen, [at(0.02, base - 0.04), at(half, base), at(0, tip)], lit);
  }
}

/** Sets centred text, which is only ever digits. Sizes are whole, since each has a font prepared for it. */
export function setFont(pen: Pen, size: number): void {
  pen.font = `bold ${Math.round(size)}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}
