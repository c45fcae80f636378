import type { Order } from '../messages';
import { Painter } from './painter';

// Each message hands over one scene: its canvas, and a port of its own.
addEventListener('message', ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) => {
  if (!port) return;
  const painter = new Painter(canvas, (picture) => port.postMessage(picture));
  port.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if (order.type === 'view') painter.setView(order.view);
    if (order.type === 'show') painter.show(order.cast, order.steps, order.offered);
    if (order.type === 'dispose') {
      painter.dispose();
      port.close();
    }
  };
});
