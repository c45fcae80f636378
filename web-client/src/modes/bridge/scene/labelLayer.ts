import { type Box, layOut, type Size } from './labelLayout';
import type { Label } from './painter/labels';

interface Tag {
  element: HTMLElement;
  words: string;
  size?: Size;
}

/** The words are an attribute, so that a search or a translation of the page passes over them. */
function lineElement({ words, colour }: Label['lines'][number]): HTMLElement {
  const element = document.createElement('span');
  element.dataset.words = words;
  if (colour) element.style.setProperty('--look', colour);
  return element;
}

/**
 * Shows labels as elements over the canvas, where they stay sharp however coarse the picture is.
 * Sizes are read only once the browser has laid the page out, so a frame never forces a layout.
 */
export class LabelLayer {
  private readonly tags = new Map<string, Tag>();
  private readonly resizes = new ResizeObserver(() => this.measure());
  private labels: Label[] = [];
  private view: Size = { width: 0, height: 0 };
  private covers: HTMLElement[] = [];
  private obstacles: Box[] = [];

  constructor(private readonly root: HTMLElement) {}

  keepClearOf(overlay: HTMLElement): void {
    for (const cover of this.covers) this.resizes.unobserve(cover);
    this.covers = [...overlay.children] as HTMLElement[];
    for (const cover of this.covers) this.resizes.observe(cover);
  }

  show(labels: Label[], view: Size): void {
    const wordsOf = ({ lines }: Label) => lines.map(({ words }) => words).join('\n');
    const resized = view !== this.view;
    [this.labels, this.view] = [labels, view];
    for (const [key, { element }] of this.tags) {
      if (labels.some((label) => label.key === key)) continue;
      this.resizes.unobserve(element);
      element.remove();
      this.tags.delete(key);
    }
    for (const label of labels) {
      const tag = this.tags.get(label.key) ?? this.add(label);
      if (tag.words !== wordsOf(label))
        tag.element.replaceChildren(...label.lines.map(lineElement));
      tag.words = wordsOf(label);
    }
    if (resized) this.measure();
    else this.arrange();
  }

  dispose(): void {
    this.resizes.disconnect();
  }

  private add({ key, kind }: Label): Tag {
    const element = document.createElement('div');
    element.className = `scene-label ${kind}`;
    const tag = { element, words: '' };
    this.root.append(element);
    this.resizes.observe(element);
    this.tags.set(key, tag);
    return tag;
  }

  private measure(): void {
    for (const tag of this.tags.values())
      tag.size = { width: tag.element.offsetWidth, height: tag.element.offsetHeight };
    // Offsets, unlike a bounding box, ignore the animation that a caption comes in with.
    this.obstacles = this.covers.map((cover) => ({
      left: cover.offsetLeft + (cover.parentElement?.offsetLeft ?? 0),
      top: cover.offsetTop + (cover.parentElement?.offsetTop ?? 0),
      width: cover.offsetWidth,
      height: cover.offsetHeight,
    }));
    this.arrange();
  }

  private arrange(): void {
    const sized = this.labels.flatMap((label) => {
      const size = this.tags.get(label.key)?.size;
      return size ? [{ ...label, ...size }] : [];
    });
    const boxes = layOut(sized, this.view, this.obstacles);
    for (const [key, { element }] of this.tags) {
      const box = boxes.get(key);
      element.style.visibility = box ? '' : 'hidden';
      if (box)
        element.style.transform = `translate(${Math.round(box.left)}px, ${Math.round(box.top)}px)`;
    }
  }
}
