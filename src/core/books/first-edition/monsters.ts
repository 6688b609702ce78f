/** Monster and magic attacks on the hull, and ramming a monster. */
import type { Action } from "../../engine/action.ts";
import { createFormula } from "../../engine/dice.ts";
import {
  defineChoiceInput,
  defineBooleanInput,
  defineDecimalInput,
  defineIntegerInput,
} from "../../engine/inputs.ts";
import { createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { HOUR, TURN } from "../../engine/time-units.ts";
import { startCooldown, checkCooldown } from "../../rules/naval-combat/ship-links.ts";
import { shakeShip } from "../../rules/hull-damage/criticals.ts";
import { MAX_HULL_POINTS } from "../../rules/hull-damage/book-hooks.ts";
import { capsizeShip } from "./capsizing.ts";
import { damageHull, HIT_POINTS_INPUT, applyHitPointDamage } from "./hull.ts";
import { QUALITY_RULES } from "./quality.ts";
import { action, type Ship, getVesselType } from "./state.ts";
import type { VesselId } from "./vessels.ts";
import { HELMSMAN_INPUT, rollHelmsmanAttack } from "./helmsman.ts";
import { checkCanRam, isOared } from "./ram.ts";

/** Hull points for each missile, casting or round of blows. Reconstructed. */
const SIEGE_VALUES = new Map([
  ["hill-giant", 1],
  ["fire-or-frost-giant", 2],
  ["greater-giant", 3],
  ["lesser-boulder", 4],
  ["greater-boulder", 6],
  ["golem", 3],
  ["earth-elemental", 2],
  ["treant", 8],
  ["clenched-fist", 1],
  ["disintegrate", 2],
  ["horn-of-blasting", 18],
  ["earthquake", 0],
  ["trebuchet", 8],
  ["battering-ram", 1],
  ["sow", 0.5],
]);
const EARTHQUAKE = createFormula(5, 12);

/** The d20 saving throw targets of thick wood. Reconstructed. */
const ITEM_SAVES = new Map([
  ["disintegrate", 19],
  ["acid", 8],
  ["crushing-blow", 10],
  ["normal-blow", 3],
  ["a-fall", 1],
  ["fireball", 11],
  ["magical-fire", 7],
  ["normal-fire", 5],
  ["frost", 1],
  ["lightning", 12],
  ["electricity", 1],
]);

/** House: the text omits the base chance, and lists the size modifiers without their vessels. */
const CAPSIZED_PERCENT = 10;
const CAPSIZE_MODIFIERS: Partial<Record<VesselId, number>> = {
  raft: 10,
  rowboat: 10,
  lifeboat: 10,
  "sailing-boat": 5,
  "large-galley": -5,
  "large-sailing-ship": -5,
  "war-galley": -10,
  "troop-transport": -10,
};

const COINS_PER_DIE = 20_000;
const MAX_DICE = 6;

const siegeAttackAction = action({
  id: "siege-attack",
  group: "monsters",
  gmOnly: true,
  opensDialog: true,
  inputs: {
    attacker: defineChoiceInput([...SIEGE_VALUES.keys()], "hill-giant"),
    blows: defineIntegerInput(1, 100, 1),
  },
  resolve(context, { attacker, blows }) {
    const points =
      attacker === "earthquake"
        ? context.roll(
            "hull-damage",
            createFormula(blows * EARTHQUAKE.count, EARTHQUAKE.sides),
            RECONSTRUCTED,
          )
        : blows * (SIEGE_VALUES.get(attacker) ?? 0);
    context.emitEvent("besieged", { what: createTermValue(attacker), points }, RECONSTRUCTED);
    damageHull(context, points);
  },
});

const hullSaveAction = action({
  id: "hull-save",
  group: "monsters",
  gmOnly: true,
  opensDialog: true,
  inputs: {
    against: defineChoiceInput([...ITEM_SAVES.keys()], "disintegrate"),
    pointsAtStake: defineDecimalInput(0, MAX_HULL_POINTS, 2),
  },
  resolve(context, { against, pointsAtStake: points }) {
    const [total, needs] = [
      context.roll("hull-save", createFormula(1, 20), RECONSTRUCTED),
      ITEM_SAVES.get(against) ?? 1,
    ];
    const values = { what: createTermValue(against), total, needs, points };
    context.emitEvent(total >= needs ? "hull-saves" : "hull-fails-save", values, RECONSTRUCTED);
    if (total < needs) damageHull(context, points);
  },
});

const monsterRamsAction = action({
  id: "monster-rams",
  group: "monsters",
  gmOnly: true,
  inlineInput: "hitPoints",
  inputs: { hitPoints: HIT_POINTS_INPUT, firstRam: defineBooleanInput(null) },
  resolve(context, { hitPoints, firstRam }) {
    const { ship } = context;
    // House: if `firstRam` is null, a ram within an hour of the last is by the same monster.
    const isFirstRam = firstRam ?? !checkCooldown(context, "monster-rams");
    startCooldown(context, "monster-rams", HOUR);
    applyHitPointDamage(context, "monster-rams", hitPoints);
    shakeShip(context);
    if (!isFirstRam || hasProcess(ship, "capsized")) return;
    const modifiers = [
      { label: createTermValue(ship.vessel), value: CAPSIZE_MODIFIERS[ship.vessel] ?? 0 },
      { label: createTermValue(ship.quality), value: QUALITY_RULES[ship.quality].windDamage },
    ].filter(({ value }) => value !== 0);
    if (context.rollChance("capsizing", CAPSIZED_PERCENT, { modifiers, provenance: "house" }))
      capsizeShip(context);
    else context.emitEvent("stays-upright");
  },
});

const ramMonsterAction = action({
  id: "ram-monster",
  group: "monsters",
  inputs: { helmsman: HELMSMAN_INPUT, breathSave: defineIntegerInput(2, 20, 12) },
  isVisible: isOared,
  checkPreconditions: checkCanRam,
  resolve(context, { helmsman, breathSave }) {
    startCooldown(context, "ram", TURN);
    const { hits, values } = rollHelmsmanAttack(context, "ramming", helmsman);
    if (!hits) return context.emitEvent("misses-monster", values);
    const dice = Math.min(
      MAX_DICE,
      Math.ceil(getVesselType(context.ship).capacityCoins / COINS_PER_DIE),
    );
    const fullDamage = context.roll("wound", createFormula(dice, 6));
    const saves = context.roll("breath-save", createFormula(1, 20)) >= breathSave;
    const damage = saves ? Math.floor(fullDamage / 2) : fullDamage;
    context.emitEvent(saves ? "monster-dodges" : "rams-monster", { damage }, { weight: "alarm" });
    return shakeShip(context);
  },
});

export const MONSTER_ACTIONS: readonly Action<Ship>[] = [
  monsterRamsAction,
  siegeAttackAction,
  hullSaveAction,
  ramMonsterAction,
];
