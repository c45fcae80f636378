import { language, t } from '../i18n/texts';
import { withoutErrorMarker } from '../protocol/messages';
import type { ErrorCode } from '../protocol/vocabulary';
import { addressOf } from './address';

const TIMEOUT_MILLIS = 15_000;

/** A failed request, with a message fit to show. `status` is 0 when nothing answered. */
export class RequestFailure extends Error {
  constructor(
    readonly status: number,
    detail?: string,
    readonly code?: ErrorCode,
  ) {
    super(detail ? withoutErrorMarker(detail) : t('connection.unreachable'));
  }
}

export function failedWith(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RequestFailure && statuses.includes(error.status);
}

export function messageOf(error: unknown): string {
  return error instanceof RequestFailure ? error.message : t('connection.unreachable');
}

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  headers?: Record<string, string>;
}

function usualMethod(body: object | undefined) {
  if (!body) return 'GET';
  return body instanceof Blob ? 'PUT' : 'POST';
}

/** Unless `method` says otherwise: a GET; with a body, a POST of it as JSON, or a PUT of a blob's bytes. */
export async function request<T>(
  path: string,
  token?: string,
  body?: object,
  { method, headers: given }: RequestOptions = {},
): Promise<T> {
  const headers: Record<string, string> = { 'Accept-Language': language.value, ...given };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body)
    headers['Content-Type'] =
      body instanceof Blob ? 'application/octet-stream' : 'application/json';
  const response = await fetch(addressOf(`api/${path}`), {
    method: method ?? usualMethod(body),
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers,
    signal: AbortSignal.timeout(TIMEOUT_MILLIS),
  }).catch(() => undefined);
  if (response?.status === 204) return undefined as T;
  const answer = await response?.json().catch(() => undefined);
  if (!response?.ok || !answer)
    throw new RequestFailure(response?.status ?? 0, answer?.detail, answer?.code);
  return answer;
}
