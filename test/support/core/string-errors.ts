/** Finds missing strings and placeholder values in the core's results. */
import { english } from "../../../packs/localization.ts";
import { battleOf, previewOf, summarize } from "../../../src/core/index.ts";
import { createShipView } from "../../../src/core/api/ship-view.ts";
import { createTradeLayout } from "../../../src/core/rules/trade/layout.ts";
import { getLedgerEntries } from "../../../src/core/rules/accounts/purse.ts";

const strings = english.BLUEWATER;
export const findString = (path) => path.split(".").reduce((node, key) => node?.[key], strings);

/** Returns an error if `path` has no string, and one for each placeholder that `values` lacks. */
export function getStringErrors(path, values = {}) {
  const forms =
    typeof findString(path) === "object" ? Object.values(findString(path)) : [findString(path)];
  if (forms.includes(undefined)) return [`no string for ${path}`];
  const placeholders = [...forms.join("").matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  return [
    ...placeholders
      .filter((name) => !(name in values))
      .map((name) => `${path} is not given {${name}}`),
    ...Object.values(values).flatMap((value) =>
      value.term ? getStringErrors(`term.${value.term}`) : [],
    ),
  ];
}

export const getTermErrors = (ids) => ids.flatMap((id) => getStringErrors(`term.${id}`));

function getTableErrors({ columns, lines }) {
  const texts = lines.flatMap(({ cells, steps = [] }) => [...cells, ...steps.map((s) => s.label)]);
  return [
    ...columns.flatMap((id) => getStringErrors(`column.${id}`)),
    ...texts.flatMap((text) => (text?.code ? getStringErrors(text.code, text.values) : [])),
    ...getTermErrors(texts.flatMap((text) => text?.term ?? [])),
  ];
}

function getLayoutErrors(view) {
  const { readings = [], ...tabs } = view.book.layout(view);
  const sections = [tabs, createTradeLayout(view)].flatMap((entry) => Object.values(entry).flat());
  return [
    ...sections.flatMap(({ table }) => (table ? getTableErrors(table) : [])),
    ...getTermErrors(view.ship.accounts ? getLedgerEntries(view.ship).map(({ what }) => what) : []),
    ...sections.flatMap(({ group, aside, lead, note }) =>
      [{ code: `group.${group}` }, aside, note, ...(lead?.text ?? [])].flatMap((text) =>
        text ? getStringErrors(text.code, text.values) : [],
      ),
    ),
    ...[...readings, ...sections.flatMap(({ facts = [] }) => facts)].flatMap(({ label, text }) => [
      ...getStringErrors(`particular.${label}.label`),
      ...getStringErrors(`particular.${text.code}.text`, text.values),
    ]),
  ];
}

function getBattleErrors(fleet) {
  const battle = battleOf(fleet, "a");
  if (!battle) return [];
  const { tracks = [], rose = [] } =
    previewOf(fleet, { action: "move", ship: "a", helm: "to-port" }) ?? {};
  const texts = [...tracks, ...rose, battle.wind].flatMap((entry) => entry?.text ?? []);
  return [
    ...[battle.title, battle.prompt, ...battle.figures, ...texts].flatMap(({ code, values }) =>
      getStringErrors(code, values),
    ),
    ...getTermErrors([battle.side, ...battle.phases.map(({ id }) => id)]),
  ];
}

function getSummaryErrors({ concerns, notices, duties, speed, engines }) {
  const rows = [...concerns, ...notices];
  return [
    ...[speed, ...speed.reasons].flatMap(({ text }) =>
      text ? getStringErrors(`speed.${text.code}`, text.values) : [],
    ),
    ...rows.flatMap(({ text }) => getStringErrors(`concern.${text.code}`, text.values)),
    ...getTermErrors([
      ...rows.map(({ kind }) => kind),
      ...duties.map(({ duty }) => duty),
      ...speed.reasons.map(({ label }) => label),
      ...engines.map(({ state }) => state),
    ]),
  ];
}

/** Checks the summary of every ship, and the layout and battle view of ship "a". */
export function getFleetStringErrors(fleet) {
  return [
    ...getLayoutErrors(createShipView(fleet, "a")),
    ...getBattleErrors(fleet),
    ...Object.keys(fleet.ships).flatMap((id) => getSummaryErrors(summarize(fleet, id))),
  ];
}

/** Checks the refusal, or each event with its rolls and modifiers. */
export function getOutcomeStringErrors({ ok, reason, events }) {
  if (!ok) return getStringErrors(`reason.${reason.code}`, reason.values);
  return events.flatMap(({ kind, values, throws }) => [
    ...getStringErrors(`event.${kind}`, { self: "", ...values }),
    ...getTermErrors(throws.map(({ label }) => label)),
    ...getTermErrors(
      throws.flatMap(({ modifiers }) => modifiers).flatMap(({ label }) => label.term ?? []),
    ),
  ]);
}
