import * as v from "valibot";

/** The version of stored ships and crews. A change that old data does not fit must raise it. */
export const FORMAT = 3;

/** Format 2 is format 3 without the fields that have a schema default, so parsing migrates it. */
export const FormatSchema = v.pipe(
  v.picklist([2, FORMAT]),
  v.transform((): typeof FORMAT => FORMAT),
);
