import { encode } from 'uqr';

const MODULE_PIXELS = 16;

/** Downloads a QR code as a PNG file, which a class's page or a worksheet can take. */
export function saveQrCode(address: string, fileName: string): void {
  const { size, data } = encode(address, { border: 4, ecc: 'M' });
  const side = size * MODULE_PIXELS;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) return;
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) {
      context.fillStyle = dark ? '#000' : '#fff';
      context.fillRect(x * MODULE_PIXELS, y * MODULE_PIXELS, MODULE_PIXELS, MODULE_PIXELS);
    }
  }
  Object.assign(document.createElement('a'), {
    href: canvas.toDataURL(),
    download: fileName,
  }).click();
}
