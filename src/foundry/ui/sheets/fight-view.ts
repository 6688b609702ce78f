/** The Fight tab: a panel for each other ship, with the actions that can target it. */
import { BANDS, CONTACT, createDistanceValues } from "../../../core/internal.ts";
import { fightOf, type Fleet, type Foe, whyNot } from "../../../core/index.ts";
import { canObserveActor } from "../../documents/actors/read-state.ts";
import { findActorByUuid, type ModuleActor } from "../../platform/actor-lookup.ts";
import {
  formatValue,
  localize,
  localizeRefusal,
  localizeTerm,
  formatModifier,
} from "../../platform/localization.ts";
import type { TabContext } from "./tab-context.ts";
import type { GroupButton } from "../common/action-buttons.ts";
import { buildCommandFields } from "./fields.ts";

const AIMED_GROUPS = ["chase", "contact"];
const SCALE = [CONTACT, ...BANDS.map(({ id }) => id)].toReversed();

/** For players, removes from `fleet` the ships that the lookout has not sighted. */
export function filterSightedShips({ uuid }: ModuleActor, fleet: Fleet): Fleet {
  if (game.user.isGM) return fleet;
  const unseen = new Set(fightOf(fleet, uuid)?.foes.flatMap(({ id, seen }) => (seen ? [] : [id])));
  const ships = Object.entries(fleet.ships).filter(([id]) => !unseen.has(id));
  return { ...fleet, ships: Object.fromEntries(ships) };
}

/** Omits inapplicable actions. Those with a forceable refusal are shown with the reason. */
function buildTargetButtons(
  { actor, fleet, buttons, inGroup }: TabContext,
  group: string,
  foe: Foe,
): GroupButton[] {
  const inputs = { target: foe.id };
  return inGroup(group).flatMap((button) => {
    const { action } = button;
    const reason = whyNot(fleet, { action, ship: actor.uuid, ...inputs });
    if (reason && !reason.forceable) return [];
    const targetButton = {
      ...button,
      inputs: JSON.stringify(inputs),
      key: `fight-${action}-${foe.id.replaceAll(".", "-")}`,
      hasOptions: button.hasOptions && buttons.offer(action)?.inputs.length !== 1,
      ...(reason && { refused: true, hint: localizeRefusal(reason) }),
    };
    // A refusal may name the action that resolves it.
    const remedy = inGroup("handling").filter(
      (remedyButton) => remedyButton.action === reason?.values["remedy"],
    );
    return [
      targetButton,
      ...remedy.map((remedyButton) => ({ ...remedyButton, key: `${targetButton.key}-remedy` })),
    ];
  });
}

function formatRange(feet: number | null): string {
  if (feet === null) return localize("fight.range-unknown");
  return feet === 0
    ? localize("fight.alongside")
    : localize("fight.range", createDistanceValues(feet));
}

function buildTags(foe: Foe, observesFoe: boolean): object[] {
  const { ours: ownBoarders, theirs: otherBoarders } = foe.across;
  const tags: [key: string, shown: unknown, secret?: boolean][] = [
    ["unseen", !foe.seen, true],
    ["unaware", observesFoe && !foe.secrets.seesUs, true],
    ["sunk", foe.sunk],
    ["struck", foe.struck],
    ["grappled", foe.grappled],
    [`ram-${foe.ram}`, foe.ram],
    ["across-ours", ownBoarders],
    ["across-theirs", otherBoarders],
  ];
  return tags
    .filter(([, shown]) => shown)
    .map(([key, shown, secret]) => ({
      text: localize(`fight.${key}`, { count: Number(shown) }),
      secret,
    }));
}

function buildFacts(foe: Foe, fighters: number, observesFoe: boolean): object[] {
  const { feet, lie, chaseFeet, madeOut, boarding, evasion, secrets } = foe;
  const locked = foe.grappled || foe.ram !== null;
  const near = locked || foe.band === null || SCALE.indexOf(foe.band) > 1;
  const lags = lie && chaseFeet !== null && foe.moving && Math.abs(chaseFeet - (feet ?? 0)) > 5;
  const sum = evasion.modifiers.map(formatModifier);
  const { higher, ...terms } = boarding;
  const facts: [label: string, text: unknown, secret?: boolean][] = [
    [
      "ship",
      madeOut
        ? localize("fight.made-out", {
            vessel: localizeTerm(madeOut.vessel),
            count: madeOut.engines,
          })
        : feet !== null && localize("fight.not-made-out"),
    ],
    [
      "tokens",
      lie &&
        localize("fight.lie", {
          bearing: Math.round(lie.bearing),
          crossing: Math.floor(lie.crossing),
        }),
    ],
    ["chase", lags && localize("fight.move-tokens", { range: formatRange(chaseFeet) })],
    ["ours", foe.inChase && !locked && localize(`fight.course-${foe.course}`)],
    [
      "theirs",
      observesFoe && foe.inChase && !locked && localize(`fight.course-${secrets.course}`),
      true,
    ],
    [
      "evasion",
      !locked &&
        localize("fight.evasion", {
          percent: evasion.percent,
          sum: [evasion.base, ...sum].join(", "),
        }),
    ],
    ["boarding", near && localize(higher ? "fight.boarding-higher" : "fight.boarding", terms)],
    [
      "odds",
      near && observesFoe && localize("fight.odds", { ours: fighters, theirs: secrets.fighters }),
      true,
    ],
  ];
  return facts
    .filter(([, text]) => text && !foe.sunk)
    .map(([label, text, secret]) => ({
      label: localize(`fight.label-${label}`),
      text,
      secret: secret && game.user.isGM,
    }));
}

function buildFoeView(tabContext: TabContext, foe: Foe, fighters: number): object {
  const observesFoe = canObserveActor(game.user, findActorByUuid(foe.id));
  return {
    name: formatValue({ ship: foe.id }),
    range: formatRange(foe.feet),
    scale:
      foe.band &&
      SCALE.map((id) => ({
        name: localizeTerm(id),
        note: localize(`fight.${id}`),
        now: id === foe.band,
      })),
    tags: buildTags(foe, observesFoe),
    facts: buildFacts(foe, fighters, observesFoe),
    rows: AIMED_GROUPS.map((group) => ({ buttons: buildTargetButtons(tabContext, group, foe) })),
  };
}

export function buildFightView(tabContext: TabContext): object | undefined {
  const { actor, fleet, target, buttons, inGroup } = tabContext;
  const fight = fightOf(fleet, actor.uuid, target ? [target.uuid] : []);
  if (!fight) return undefined;
  const { foes, fighters, rowersFight, seaAnchors, struck, lookout } = fight;
  const tags = [
    struck && localize("fight.struck"),
    seaAnchors > 0 && localize("fight.sea-anchors", { count: seaAnchors }),
  ];
  return {
    tags: tags.filter(Boolean).map((text) => ({ text })),
    foes: foes.map((foe) => buildFoeView(tabContext, foe, fighters)),
    rows: foes.length > 0 ? [] : AIMED_GROUPS.map((group) => ({ buttons: inGroup(group) })),
    crew: {
      armed: localize("fight.armed", { count: fighters }),
      fields: fight.rowers > 0 ? buildCommandFields(buttons, "arm-rowers", { rowersFight }) : [],
      buttons: inGroup("boarding"),
    },
    aloft: { lookout: localize("fight.lookout", lookout), buttons: inGroup("aloft") },
  };
}
