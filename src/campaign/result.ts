export const CAMPAIGN_LIMITS = {
  mapCharacters: 50_000_000,
  portCount: 5000,
  routePointCount: 500_000,
  csvCharacters: 2_000_000,
  vesselCount: 2000,
  vesselNameCharacters: 200,
} as const;

export interface FailureReason {
  /** A stable identifier, for programs and localization. */
  code: string;
  /** English plain text. It can quote the input, so escape it before use in HTML. */
  message: string;
  values: Record<string, string | number>;
}

export interface Failure {
  ok: false;
  reason: FailureReason;
}

export type Result<Payload> = ({ ok: true } & Payload) | Failure;

export function createFailure(
  code: string,
  message: string,
  values: FailureReason["values"] = {},
): Failure {
  return { ok: false, reason: { code, message, values } };
}

/** Returns a failure if `count` exceeds `max`. `unit` is a plural noun phrase for the message. */
export function checkLimit(count: number, max: number, unit: string): Failure | undefined {
  if (count <= max) return undefined;
  const message = `The input has ${count} ${unit}; the limit is ${max}.`;
  return createFailure("limit-exceeded", message, { count, max, unit });
}

export function checkText(text: unknown, maxCharacters: number): Failure | undefined {
  return typeof text === "string"
    ? checkLimit(text.length, maxCharacters, "characters")
    : createFailure("not-text", `text must be a string, not ${typeof text}.`);
}
