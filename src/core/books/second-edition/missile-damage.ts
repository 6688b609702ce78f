/** Damage from missiles, and from another book's ram. */
import { createModifiers } from "../../engine/modifiers.ts";
import { createTermValue } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { RECONSTRUCTED } from "../../engine/event-options.ts";
import { creditRuleSource } from "../../rules/common/rule-source.ts";
import { strikeRandomPerson } from "../../rules/characters/crew-casualties.ts";
import { HAND_ROLES } from "../../engine/crew.ts";
import { woundExposedPerson } from "../../rules/gunnery/hit-resolution.ts";
import type { GunneryHooks, Hit, MissileTargetHooks } from "../../rules/gunnery/book-hooks.ts";
import { applyFlamingArrows, applyPitchHit } from "../../rules/hull-damage/fire-risk.ts";
import { isWrecked } from "../../rules/hull-damage/book-hooks.ts";
import { joinBattle } from "../../rules/naval-combat/battle.ts";
import { applyCriticalHit, applyPartDamage } from "./damage.ts";
import { ENGINES, type Weapon, findWeaponByName } from "./engines.ts";
import { getPace } from "./movement.ts";
import { applyRamHit } from "./ramming.ts";
import { checkCanWork } from "./repair.ts";
import { BOOK, type SecondEditionContext, SHARED_RULES_BOOK, PARTS, type Ship } from "./state.ts";
import { ARTILLERY_EFFECT, type Effect } from "./tables.ts";

/** `hull` and `crippling` modify the engine's damage roll. An absent key means no damage of that kind. */
interface Outcome {
  hull?: number;
  crippling?: number;
  casualty?: true;
  critical?: true;
}

const OUTCOMES: Readonly<Record<Effect, Outcome>> = {
  "glancing-blow": {},
  "crippling-less-two": { crippling: -2 },
  "crippling-less-one": { crippling: -1 },
  "crippling-damage": { crippling: 0 },
  "hull-less-one": { hull: -1 },
  "hull-damage": { hull: 0 },
  "crippling-and-casualty": { crippling: 0, casualty: true },
  "hull-and-casualty": { hull: 0, casualty: true },
  "critical-hit": { critical: true },
  "critical-and-casualty": { critical: true, casualty: true },
  "critical-and-both": { critical: true, hull: 0, crippling: 0 },
};

/** Returns whether the effect is a critical. */
function rollEffect(
  context: SecondEditionContext,
  { id, damage, bonus }: Weapon,
  hit: Hit,
): boolean {
  const { result, provenance } = context.rollOnTable(ARTILLERY_EFFECT, {
    modifiers: createModifiers([id, bonus]),
  });
  context.emitEvent(
    "shot-effect",
    { result: createTermValue(result) },
    { provenance, logged: false },
  );
  const outcome = OUTCOMES[result];
  for (const part of PARTS) {
    if (outcome[part] === undefined) continue;
    const rollOptions = { ...RECONSTRUCTED, modifiers: createModifiers([result, outcome[part]]) };
    applyPartDamage(
      context,
      part,
      Math.max(0, context.roll(`${part}-damage`, damage, rollOptions)),
    );
  }
  if (outcome.casualty) woundExposedPerson(context, hit.person);
  return outcome.critical ?? false;
}

const applyIncendiaryHit = creditRuleSource(
  SHARED_RULES_BOOK,
  (context: SecondEditionContext, { arrows }: Hit) =>
    arrows ? applyFlamingArrows(context, arrows) : applyPitchHit(context),
);

function applyHit(context: SecondEditionContext, hit: Hit): void {
  if (context.ship.sunk) return;
  joinBattle(context);
  if (hit.weapon === "ram") return applyRamHit(context);
  const weapon = findWeaponByName(hit.weapon);
  let isCritical = hit.critical;
  // A critical with no hull damage was aimed elsewhere, or was a bolt: only the critical applies.
  const isAimedAtShip = !hit.critical || hit.hull > 0;
  if (hit.arrows || hit.pitch) applyIncendiaryHit(context, hit);
  else if (!weapon)
    context.emitEvent("hit-unpriced", { weapon: createTermValue(hit.weapon) }, { weight: "alarm" });
  else if (isAimedAtShip && weapon.damage.count === 0) context.emitEvent("glances-off");
  else if (isAimedAtShip && rollEffect(context, weapon, hit)) isCritical = true;
  if (isCritical) applyCriticalHit(context, hit);
}

export const missileTarget: MissileTargetHooks<Ship> = {
  getSpeedInches: (context) => getPace(context).move,
  rollExposedRoles: () => HAND_ROLES,
  damageCrewMember: strikeRandomPerson,
  takeHit: creditRuleSource(BOOK, applyHit),
  damageRigging: (context, points, options) =>
    applyPartDamage(context, "crippling", points, options),
  joinBattle,
};

export const gunnery: GunneryHooks<Ship> = {
  engines: ENGINES,
  isWreck: isWrecked,
  canRepair: (context) => !checkCanWork(context) && !hasProcess(context.ship, "deck-fire"),
};
