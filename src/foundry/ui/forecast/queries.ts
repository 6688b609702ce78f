/** Forecast queries, and the commands that each scenario's form values produce. */
import {
  findDescriptor,
  defineIntegerInput,
  readNumber,
  MAX_IN_A_ROLE,
  CARRY_ON,
  createShipView,
} from "../../../core/internal.ts";
import {
  type Command,
  type ProcessStatusRow,
  type Fleet,
  type Input,
  type Result,
  summarize,
} from "../../../core/index.ts";
import type { ModuleActor } from "../../platform/actor-lookup.ts";
import { createInputField } from "../common/action-dialog.ts";
import type { FormValues, Field } from "../common/form.ts";
import {
  formatValue,
  localize,
  localizeForBook,
  localizeTerm,
} from "../../platform/localization.ts";

export interface ScenarioCommands {
  /** Commands for the ship being forecast. */
  orders: Command[];
  /** Assumptions that the form fields do not show. */
  basis?: string;
}

export interface ForecastQuery {
  kind: "voyage" | "peril" | "attempt";
  title: string;
  target?: ModuleActor;
  /** Initial form values for one or two scenarios. */
  choices: FormValues[];
  fields(answers: FormValues): Field[];
  pose(fleet: Fleet, answers: FormValues): Result<ScenarioCommands>;
}

const HANDS = defineIntegerInput(0, MAX_IN_A_ROLE, null);

export function isGale({ steps }: ProcessStatusRow): boolean {
  return steps.some(({ action }) => action === "heave-to");
}

function getVisibleInputs(fleet: Fleet, ship: ModuleActor, action: string): Input[] {
  const inputs = findDescriptor(fleet, ship.uuid, action)?.inputs ?? [];
  return inputs.filter(({ kind, gmOnly }) => kind !== "ship" && (game.user.isGM || !gmOnly));
}

function createFieldBuilder(
  inputs: readonly Input[],
  ship: ModuleActor,
  book: string,
): ForecastQuery["fields"] {
  return (answers) =>
    inputs.map((input) =>
      createInputField(input, answers[input.name] ?? input.default, ship, book),
    );
}

/** Omits a blank input whose default is `null`, so that the action chooses its value. */
function createCommand(action: string, inputs: readonly Input[], answers: FormValues): Command {
  const rawInputs = inputs.filter(
    ({ name, default: defaultValue }) =>
      name in answers && !(defaultValue === null && answers[name] === ""),
  );
  return { action, ...Object.fromEntries(rawInputs.map(({ name }) => [name, answers[name]])) };
}

/** Forecasts a passage of a given distance, the stored route, or the rest of the current voyage. */
export function createVoyageQuery(
  ship: ModuleActor,
  fleet: Fleet,
  action: string | undefined,
  rawInputs: FormValues,
): ForecastQuery {
  const { book, voyage, concerns, stores } = summarize(fleet, ship.uuid);
  const sailing = action ?? (voyage ? "change-orders" : "sail-route");
  const helm = getVisibleInputs(fleet, ship, sailing).filter(
    ({ name }) => !voyage || name in voyage.orders,
  );
  const hold = getVisibleInputs(fleet, ship, "set-rations").filter(({ name }) => name === "ration");
  const inAGale = concerns.some(isGale);
  const ration: unknown = Reflect.get(stores ?? {}, "ration");
  const present = { ...voyage?.orders, ration, ...rawInputs };
  const otherRation = ration === "half-rations" ? "full-rations" : "half-rations";
  const other = inAGale ? { heaveTo: true } : hold.length > 0 && { ration: otherRation };
  const heaveTo = { name: "heaveTo", label: localize("forecast.heave-to"), flag: true };
  return {
    kind: "voyage",
    title: localize("forecast.ask"),
    choices: other ? [present, { ...present, ...other }] : [present],
    fields: (answers) => [
      ...createFieldBuilder([...helm, ...hold], ship, book)(answers),
      ...(inAGale ? [{ ...heaveTo, value: answers["heaveTo"] }] : []),
    ],
    pose(currentFleet, answers) {
      const { route, milesSailed, voyage: currentVoyage } = summarize(currentFleet, ship.uuid);
      // The ship may have set sail since the query was created.
      const isObsolete = currentVoyage ? sailing !== "change-orders" || helm.length === 0 : false;
      const orders = [
        ...(hold.length > 0 ? [createCommand("set-rations", hold, answers)] : []),
        isObsolete ? { action: CARRY_ON } : createCommand(sailing, helm, answers),
        ...(answers["heaveTo"] ? [{ action: "heave-to" }] : []),
      ];
      if (!route || (sailing === "set-sail" && !currentVoyage))
        return { ok: true, value: { orders } };
      const length = route.legs.reduce((sum, { miles }) => sum + miles, 0);
      const count = route.legs.length - (currentVoyage?.leg ?? 0);
      const miles = length - (currentVoyage ? milesSailed : 0);
      return { ok: true, value: { orders, basis: localize("forecast.route", { count, miles }) } };
    },
  };
}

/** Adds sailors to the simulated crew if `hands` exceeds the number aboard. */
function createAssignCommands(
  fleet: Fleet,
  ship: ModuleActor,
  job: number,
  hands: number,
): ScenarioCommands {
  const count = hands - summarize(fleet, ship.uuid).hands;
  const assign = { action: "assign", job, hands };
  if (count <= 0) return { orders: [assign] };
  const sailors = createShipView(fleet, ship.uuid).crew.muster.sailors.fit + count;
  return {
    orders: [{ action: "muster", role: "sailors", condition: "fit", count: sailors }, assign],
    basis: localize("forecast.more-than-aboard", { count }),
  };
}

export function createPerilQuery(
  ship: ModuleActor,
  { kind, work }: ProcessStatusRow,
): ForecastQuery {
  const more = work && (work.hands < work.needed ? work.needed : 2 * work.hands);
  const field = {
    name: "hands",
    label: localize("forecast.hands"),
    placeholder: localize("forecast.as-now"),
  };
  return {
    kind: "peril",
    title: localize("forecast.survive", { what: localizeTerm(kind) }),
    choices: more ? [{}, { hands: Math.min(more, MAX_IN_A_ROLE) }] : [{}],
    fields: ({ hands }) => (work ? [{ ...field, value: hands }] : []),
    pose(fleet, { hands: typed = "" }) {
      const row = summarize(fleet, ship.uuid).concerns.find(
        (statusRow) => statusRow.work?.job === work?.job,
      );
      if (!work || typed === "") {
        const basis = row?.work && localize("forecast.hands-now", { count: row.work.hands });
        return { ok: true, value: { orders: [{ action: CARRY_ON }], ...(basis && { basis }) } };
      }
      const hands = readNumber(HANDS, typed);
      if (!hands.ok) {
        hands.reason.values["input"] = { input: "hands" };
        return hands;
      }
      const basis = localize("forecast.hands-on-it", { count: hands.value });
      const posed = createAssignCommands(fleet, ship, work.job, hands.value);
      return {
        ok: true,
        value: { ...posed, basis: [basis, posed.basis].filter(Boolean).join(" ") },
      };
    },
  };
}

export function createAttemptQuery(
  ship: ModuleActor,
  fleet: Fleet,
  target: ModuleActor,
  action: string,
  rawInputs: FormValues,
): ForecastQuery {
  const { book } = summarize(fleet, ship.uuid);
  const inputs = getVisibleInputs(fleet, ship, action);
  const order = localizeForBook(book, `action.${action}.label`);
  return {
    kind: "attempt",
    title: localize("forecast.attempt", { order, other: formatValue({ ship: target.uuid }) }),
    target,
    choices: [rawInputs],
    fields: createFieldBuilder(inputs, ship, book),
    pose: (_fleet, answers) => ({
      ok: true,
      value: {
        orders: [{ ...createCommand(action, inputs, answers), target: target.uuid }],
      },
    }),
  };
}
