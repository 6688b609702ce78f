/** The ship sheet's layout. */
import { createButtonSections, type Layout } from "../../engine/layout.ts";
import { createMessage, createTermValue } from "../../engine/message.ts";
import { createStat } from "../../engine/summary.ts";
import { getBattlePrompt, getBattleTitle, getWindView } from "./battle-view.ts";
import { countOarsmen } from "./crew.ts";
import { getMinMoveInches } from "./movement.ts";
import { countBonusDice, getSeafaringModifiers, getSeafaringTarget } from "./seafaring.ts";
import { getActiveBattle, getBattlePhase } from "./sides.ts";
import type { RagnarokView } from "./state.ts";
import { getProfileSpeeds } from "./summary.ts";
import { getSailingZone } from "./wind.ts";

export function getRagnarokLayout(context: RagnarokView): Layout {
  const { ship } = context;
  const { side, rank, named, ownDice, steered, offOars, evades } = ship.orders;
  const [battle, wind, zone] = [
    getActiveBattle(context),
    getWindView(context),
    getSailingZone(context),
  ];
  const seafaring = createStat("seafaring", { target: getSeafaringTarget(context) });
  return {
    readings: [
      seafaring,
      createStat("bonus-dice", { count: countBonusDice(context) }),
      ...(battle
        ? [
            createStat("phase", {
              turn: battle.turn,
              phase: createTermValue(getBattlePhase(context) ?? "movement"),
            }),
          ]
        : []),
    ],
    helm: [
      {
        group: "the-battle",
        aside: getBattleTitle(context),
        lead: { id: "prompt", text: [getBattlePrompt(context)] },
        fields: battle ? [] : [{ action: "set-crew", values: { side } }],
        facts: [
          ...(battle ? [createStat("side", { side: createTermValue(side) })] : []),
          ...(zone
            ? [createStat("point-of-sail", { zone: createTermValue(zone) }, "reconstructed")]
            : []),
          createStat("speeds", getProfileSpeeds(context)),
          { ...seafaring, modifiers: getSeafaringModifiers(context) },
          createStat("way", { inches: ship.way, least: getMinMoveInches(context) }),
        ],
        note: wind?.text,
      },
    ],
    deck: [
      { group: "skipper", fields: [{ action: "set-crew", values: { rank, named, ownDice } }] },
      {
        group: "benches",
        aside: createMessage("battle.oarsmen", { oarsmen: countOarsmen(context), oars: ship.oars }),
        fields: [{ action: "set-crew", values: { steered, offOars } }],
      },
    ],
    fight: [
      {
        group: "alongside",
        fields: [{ action: "set-crew", values: { evades } }],
        note: createMessage("battle.alongside"),
      },
      { group: "bloodshed", note: createMessage("battle.bloodshed") },
    ],
    perils: [
      {
        group: "hull",
        facts: [
          createStat("damage-taken", {
            lost: ship.hull.lost,
            broken: ship.hull.max,
            sunk: 2 * ship.hull.max,
          }),
        ],
      },
      ...createButtonSections("repair", "gm"),
    ],
  };
}
