import { sheetsOf } from './sheets';

self.onmessage = async ({ data }: MessageEvent<Blob>) => postMessage(await sheetsOf(data));
