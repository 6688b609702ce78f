/** The stats of a second-edition vessel type. */
import type { Outline } from "../../engine/book.ts";
import type { Formula } from "../../engine/dice.ts";

export type Size = 0 | 1 | 2 | 3;

export type Drive = "sail" | "oars";

export interface VesselType {
  readonly outline: Outline;
  readonly draftFeet: number;
  readonly size: Size;
  readonly move: Readonly<Record<Drive | "both", number>>;
  readonly seaworthiness: number;
  readonly pursuit: Formula;
  readonly manoeuvre: Readonly<Record<Drive, Formula>>;
  readonly crew: { readonly max: number; readonly average: number; readonly min: number };
  readonly passengers: number;
  readonly marines: number;
  readonly tons: number;
  readonly ramFactor: number | null;
  readonly hull: number;
  readonly gold: number;
  readonly daysToBuild: number;
  readonly hasCrippling: boolean;
  /** For a vessel of variable length, the length that its hull points are based on. */
  readonly standardFeet: number | undefined;
}
