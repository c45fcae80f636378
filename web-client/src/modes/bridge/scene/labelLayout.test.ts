import { expect, test } from 'vitest';
import { layOut } from './labelLayout';

const VIEW = { width: 300, height: 200 };

function label(key: string, x: number, y: number, fields: object = {}) {
  return { key, kind: 'names', about: { x, y }, width: 60, height: 20, ...fields };
}

function places(labels: object[], obstacles: object[] = []): string[] {
  return [...layOut(labels, VIEW, obstacles)].map(
    ([key, { left, top }]) => `${key} ${left},${top}`,
  );
}

test('a label sits on its subject, inside the view, and moves aside before it climbs', () => {
  const labels = [label('edge', 5, 180), label('ana', 150, 100), label('ben', 200, 100)];
  expect(places([...labels, label('cy', 150, 100)])).toEqual([
    'edge 3,157',
    'ana 120,77',
    'ben 186,77',
    'cy 120,54',
  ]);
});

test('names that find no room near their crowd give way to its count, and the viewer’s own to nothing', () => {
  const names = label('names', 150, 60, { width: 200 });
  const count = label('count', 150, 60, { unless: 'names' });
  const walls = [0, 200].map((left) => ({ left, top: 0, width: 100, height: 200 }));
  expect(places([names, count])).toEqual(['names 50,37']);
  expect(places([names, count], walls)).toEqual(['count 120,37']);

  const caption = { left: 0, top: 0, width: 300, height: 150 };
  expect(places([label('own', 150, 60, { kind: 'own' }), names], [caption])).toEqual([
    'own 120,153',
  ]);
});
