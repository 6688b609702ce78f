/** The units of length that a scene's free-text units can name. */
const MILE_FEET = 5280;

export const LENGTH_UNITS = {
  feet: { written: /^(ft|feet|foot|')$/, feet: 1 },
  yards: { written: /^(yd|yard)s?$/, feet: 3 },
  metres: { written: /^(m|meters?|metres?)$/, feet: 3.28084 },
  miles: { written: /^(mi|miles?)$/, feet: MILE_FEET },
  kilometres: { written: /^(km|kilometer|kilometre)s?$/, feet: 3280.84 },
  "nautical-miles": { written: /^(nmi?|nauticalmiles?)$/, feet: 6076.12 },
  leagues: { written: /^(lea|leagues?)$/, feet: 3 * MILE_FEET },
} as const;
export type LengthUnit = keyof typeof LENGTH_UNITS;

export function findLengthUnit(unitsText: string): LengthUnit | undefined {
  const normalizedText = unitsText.toLowerCase().replaceAll(/[\s.]/g, "");
  return (Object.keys(LENGTH_UNITS) as LengthUnit[]).find((unit) =>
    LENGTH_UNITS[unit].written.test(normalizedText),
  );
}
