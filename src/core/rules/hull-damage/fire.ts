/** Active fires: firefighting, growth and loss of control. */
import { createFormula } from "../../engine/dice.ts";
import { createMessage } from "../../engine/message.ts";
import { hasProcess } from "../../engine/process.ts";
import { ROUND, TURN } from "../../engine/time-units.ts";
import { getVoyageHooks } from "../voyage/book-hooks.ts";
import {
  type HullDamageContext,
  RANK,
  type HullDamageProcessRule,
  type ProcessState,
} from "./state.ts";
import { getRemainingHull } from "./book-hooks.ts";

type Fire = ProcessState<"fire">;

const ROUNDS_PER_TURN = TURN / ROUND;
const SPREADS_PERCENT = 75;

/** 15, 10 or 5 hands douse pitch in 1, 2 or 3 turns; a turn of the best party is 60 progress. */
const PITCH_PARTIES = [
  { hands: 15, perRound: 6 },
  { hands: 10, perRound: 3 },
  { hands: 5, perRound: 2 },
] as const;
const PITCH_DOUSED = 60;

function getPitchParty(hands: number): { hands: number; perRound: number } {
  return PITCH_PARTIES.find((party) => hands >= party.hands) ?? { hands: 0, perRound: 0 };
}

export function rollPitch(context: HullDamageContext): number {
  return context.roll("hull-damage", createFormula(1, 6));
}

/** Starts a fire, which does its first turn's damage at once. */
export function startFire(context: HullDamageContext, fuel: Fire["fuel"], points: number): void {
  context.startProcess("fire", ROUND, {
    fuel,
    points,
    strength: points,
    rounds: 0,
    doused: 0,
    fromPitch: false,
  });
  applyFireDamage(context, points);
}

function applyFireDamage(context: HullDamageContext, points: number): void {
  const { hull } = context.ship;
  hull.burnedTenths += 10 * points;
  getVoyageHooks(context).damageHull(context, points);
  if (hull.burnedTenths >= 10 * hull.max) startInferno(context);
}

/** Replaces all fires with an "inferno", which cannot be fought and destroys the hull in one turn. */
export function startInferno(context: HullDamageContext): void {
  const { ship } = context;
  context.endProcesses(...ship.processes.filter(({ kind }) => kind === "fire" || kind === "arson"));
  if (hasProcess(ship, "inferno")) return;
  context.startProcess("inferno", TURN, {});
  context.emitEvent("out-of-control", {}, { weight: "loss" });
}

function hasPitch({ fuel, fromPitch }: Fire): boolean {
  return fuel === "pitch" || fromPitch;
}

/** The minimum hands for the burning timber, which pitch that has not spread does not have. */
function getTimberHands({ fuel, strength }: Fire): number {
  return fuel === "pitch" ? 0 : strength;
}

/** Dousing progress per round. Pitch that has spread also needs the hands of an ordinary fire. */
function getDousingRate(process: Fire, hands: number = process.hands): number {
  return hasPitch(process) && hands >= getTimberHands(process) ? getPitchParty(hands).perRound : 0;
}

function fightFire(process: Fire): boolean {
  if (!hasPitch(process)) return process.hands >= process.strength;
  process.doused += getDousingRate(process);
  return process.doused >= PITCH_DOUSED;
}

function burnAnotherTurn(context: HullDamageContext, process: Fire): void {
  const contained = getDousingRate(process) > 0;
  process.points = contained ? rollPitch(context) : 2 * process.points;
  context.emitEvent(contained ? "pitch-burns-on" : "fire-doubles", { points: process.points });
  applyFireDamage(context, process.points);
  if (contained || process.fuel === "ordinary" || hasProcess(context.ship, "inferno")) return;
  if (!context.rollChance("fire-spreading", SPREADS_PERCENT)) {
    context.emitEvent("fire-does-not-spread");
  } else if (process.fuel === "magic") {
    startInferno(context);
  } else {
    process.fuel = "ordinary";
    process.fromPitch = true;
    process.strength = process.points;
    const count = Math.max(process.strength, PITCH_PARTIES[2].hands);
    context.emitEvent("pitch-spreads", { count }, { weight: "alarm" });
  }
}

/** Expires each round to update the hands required. Damage is applied once per turn. */
export const fireRule: HullDamageProcessRule<"fire"> = {
  stage: "damage",
  work: {
    duty: "firefighting",
    rank: RANK.fire,
    needs: (_context, process) =>
      Math.max(getTimberHands(process), hasPitch(process) ? PITCH_PARTIES[0].hands : 0),
    getUsefulHandCount: (spare, process) =>
      getDousingRate(process, spare) > 0
        ? Math.max(getTimberHands(process), getPitchParty(spare).hands)
        : 0,
  },
  onExpire(context, process) {
    if (fightFire(process)) {
      context.endProcesses(process);
      context.emitEvent("fire-out", { count: process.hands }, { weight: "milestone" });
      return;
    }
    process.remaining = ROUND;
    process.rounds += 1;
    if (getDousingRate(process) === 0) process.strength += 1;
    if (process.rounds % ROUNDS_PER_TURN === 0) burnAnotherTurn(context, process);
  },
  getStatus(_context, process) {
    const { fuel, hands, strength, points, rounds, doused } = process;
    const perRound = getDousingRate(process);
    if (perRound > 0) {
      const seconds = Math.ceil((PITCH_DOUSED - doused) / perRound) * ROUND;
      return { text: createMessage("pitch-being-doused", { span: { seconds } }) };
    }
    if (!hasPitch(process) && hands >= strength)
      return { text: createMessage("fire-being-beaten") };
    const seconds = (ROUNDS_PER_TURN - (rounds % ROUNDS_PER_TURN)) * ROUND;
    const code = { ordinary: "fire-growing", pitch: "pitch-growing", magic: "magic-growing" }[fuel];
    return { text: createMessage(code, { points: 2 * points, span: { seconds } }) };
  },
};

export const infernoRule: HullDamageProcessRule<"inferno"> = {
  stage: "damage",
  onExpire(context, process) {
    context.emitEvent("burned-to-waterline", {}, { weight: "loss" });
    getVoyageHooks(context).damageHull(context, getRemainingHull(context.ship));
    context.endProcesses(process);
    context.book.hullDamage?.onBurnedDown?.(context);
  },
  getStatus: () => ({ text: createMessage("inferno"), clock: "public" }),
};
