/** Custom designs: a catalog entry with overridden stats. */
import { type Action, createActionFactory } from "../../engine/action.ts";
import type { DesignHooks, Outline } from "../../engine/book.ts";
import { type NumberInput, defineDecimalInput, defineIntegerInput } from "../../engine/inputs.ts";
import { createRefusal } from "../../engine/message.ts";
import type { ShipContext } from "../../engine/context.ts";
import type { Stat } from "../../engine/summary.ts";
import { getShipOutline } from "./geometry.ts";
import type { ShipBase } from "../../engine/ship.ts";

type Design = ShipBase["design"];
type Limits = readonly [min: number, max: number];

/** An overridable stat: its limits and a getter for its catalog value. */
type DesignStat<Type> = readonly [...Limits, read: (type: Type) => number];

const OUTLINE = {
  lengthOverall: [5, 1000, ({ outline }) => outline.lengthFeet],
  beamOverall: [2, 200, ({ outline }) => outline.beamFeet],
} as const satisfies Record<string, DesignStat<{ outline: Outline }>>;

/** Updates stored state that depends on the design, after `redesign` or `standard-design`. */
type RedesignHandler<Ship extends ShipBase> = (
  context: ShipContext<Ship>,
  previousDesign: Design,
) => void;

export interface Designer<Type> {
  /** Returns `entry` with the overrides in `design` applied. */
  applyDesign(entry: Type, design: Design): Type;
  createHooks<Ship extends ShipBase>(
    getEntry: (ship: Ship) => Type,
    getParticulars: (type: Type) => readonly Stat[],
    handleRedesign?: RedesignHandler<Ship>,
  ): DesignHooks<Ship>;
}

function setDesign(context: ShipContext, design: Design): void {
  const previous = getShipOutline(context);
  context.ship.design = design;
  context.book.onResize?.(context, previous);
}

function createDesignActions<Ship extends ShipBase>(
  inputs: Record<string, NumberInput>,
  handleRedesign: RedesignHandler<Ship> | undefined,
): Action<Ship>[] {
  const defineAction = createActionFactory<Ship>();
  const applyDesign = (context: ShipContext<Ship>, design: Design): void => {
    const previousDesign = context.ship.design;
    setDesign(context, design);
    handleRedesign?.(context, previousDesign);
  };
  return [
    defineAction({
      id: "redesign",
      gmOnly: true,
      inputs,
      resolve(context, rawInputs) {
        if (Object.values(rawInputs).every((value) => value === null)) return;
        // Store every key, or an unlinked token would inherit the base actor's value.
        const figures = Object.keys(inputs).map((name): [string, number | null] => [
          name,
          rawInputs[name] ?? context.ship.design?.[name] ?? null,
        ]);
        applyDesign(context, Object.fromEntries(figures));
      },
    }),
    defineAction({
      id: "standard-design",
      isRare: true,
      group: "design",
      gmOnly: true,
      inputs: {},
      isVisible: ({ ship }) => ship.design !== null,
      checkPreconditions: ({ ship }) =>
        ship.design ? undefined : createRefusal("already-standard"),
      resolve(context) {
        applyDesign(context, null);
        context.emitEvent("design-dropped", {}, { logged: false });
      },
    }),
  ];
}

/**
 * `build` receives the entry, with its outline already changed, and a getter for each stat. It must
 * recompute every field that the catalog derives from a stat.
 */
export function createDesigner<Type extends { readonly outline: Outline }, Name extends string>(
  own: Readonly<Record<Name, DesignStat<Type>>>,
  build: (type: Type, getStat: (name: Name) => number) => Type,
): Designer<Type> {
  const figures: Readonly<Record<Name | keyof typeof OUTLINE, DesignStat<Type>>> = {
    ...OUTLINE,
    ...own,
  };
  const listed = Object.entries<DesignStat<Type>>(figures);
  const built = new WeakMap<object, Type>();

  function applyDesign(entry: Type, design: Design): Type {
    if (!design) return entry;
    const known = built.get(design);
    if (known) return known;
    const getStat = (name: keyof typeof figures): number => {
      const [min, max, read] = figures[name];
      const rawInputs = design[name] ?? null;
      return rawInputs === null ? read(entry) : Math.min(max, Math.max(min, rawInputs));
    };
    const [lengthFeet, beamFeet] = [getStat("lengthOverall"), getStat("beamOverall")];
    const type = build({ ...entry, outline: { ...entry.outline, lengthFeet, beamFeet } }, getStat);
    built.set(design, type);
    return type;
  }

  return {
    applyDesign,
    createHooks(getEntry, getParticulars, handleRedesign) {
      const getDesignedType = (ship: Parameters<typeof getEntry>[0]): Type =>
        applyDesign(getEntry(ship), ship.design);
      return {
        actions: createDesignActions(
          Object.fromEntries(
            listed.map(([name, [min, max]]) => [
              name,
              (name in OUTLINE ? defineDecimalInput : defineIntegerInput)(min, max, null),
            ]),
          ),
          handleRedesign,
        ),
        getOutline: (ship) => getDesignedType(ship).outline,
        getDesignValues: (ship) =>
          Object.fromEntries(
            listed.map(([name, [, , read]]) => [name, read(getDesignedType(ship))]),
          ),
        getParticulars(ship) {
          const standard = new Set(
            getParticulars(getEntry(ship)).map(({ text }) => JSON.stringify(text)),
          );
          return getParticulars(getDesignedType(ship)).map((stat) =>
            standard.has(JSON.stringify(stat.text)) ? stat : { ...stat, provenance: "house" },
          );
        },
      };
    },
  };
}
