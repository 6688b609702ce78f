/** Checks linked and unlinked ship tokens on a temporary scene. */
import { getPixelDistance } from "../ui/canvas/scene-geometry.ts";
import { getShipHeading } from "../documents/tokens/token-geometry.ts";
import { getSceneBounds } from "../documents/tokens/positions.ts";
import { getTokenCentre } from "../documents/tokens/tokens.ts";
import { getTeleportOptions } from "../platform/compatibility.ts";
import { localize } from "../platform/localization.ts";
import { getHullPoints, assertCondition, waitUntil } from "./assertions.ts";
import type { Check } from "./check.ts";
import { SCENE_PIXELS, type TemporaryDocuments } from "./temporary-documents.ts";

const TOKEN_POSITION = { x: 1200, y: 1200 };
/** Starts south of the token and heads east, to detect rotation toward the direction of movement. */
const LEG = { from: { x: 1300, y: 3000 }, to: { x: 3000, y: 3000 } };
const EAST = 90;
const DRAG_PIXELS = 500;
/** The temporary scene has 50 pixels to 5 feet. */
const SCENE_FEET = SCENE_PIXELS / 10;

async function createToken(
  { ship, scene }: TemporaryDocuments,
  data: object,
): Promise<TokenDocument.Implementation> {
  const draft = await ship.getTokenDocument({ ...TOKEN_POSITION, ...data }, { parent: scene });
  const [token] = (await scene.createEmbeddedDocuments("Token", [draft.toObject()])) ?? [];
  assertCondition(token, "not-created");
  return token;
}

export const TOKEN_CHECKS: readonly Check[] = [
  {
    id: "token",
    needs: ["ship"],
    // With no scene active, Foundry activates the next one made and takes every user to it.
    getSkipReason: () => (game.scenes.active ? undefined : localize("trial.no-active-scene")),
    async run(documents) {
      const announcedScenes = new Set<unknown>();
      const hookId = Hooks.on("createScene", (scene) => void announcedScenes.add(scene));
      documents.scene = await documents
        .createScene()
        .finally(() => Hooks.off("createScene", hookId));
      assertCondition(announcedScenes.has(documents.scene), "missing-value", {
        name: "createScene",
      });
      documents.token = await createToken(documents, {});
      assertCondition(documents.token.actor?.uuid === documents.ship.uuid, "unlinked");
      const { left = 0, right = 0 } = getSceneBounds(documents.scene.id ?? undefined) ?? {};
      const found = Math.round(right - left);
      assertCondition(found === SCENE_FEET, "scene-bounds", { found, expected: SCENE_FEET });
    },
  },
  {
    id: "hull-bar",
    needs: ["token"],
    run({ ship, token }) {
      assertCondition(token.getBarAttribute("bar1")?.value === getHullPoints(ship), "no-bar");
      return Promise.resolve();
    },
  },
  {
    id: "deck",
    needs: ["token"],
    async run({ scene, token }) {
      const centre = getTokenCentre(token);
      const data = { name: token.name, x: Math.round(centre.x), y: Math.round(centre.y) };
      const [deckToken] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
      assertCondition(deckToken, "not-created");
      const update = { _id: token.id ?? "", x: token._source.x + DRAG_PIXELS };
      await scene.updateEmbeddedDocuments("Token", [update], getTeleportOptions([update]));
      assertCondition(token._source.x === update.x, "token-not-moved");
      const hasFollowed = await waitUntil(() => deckToken._source.x === data.x + DRAG_PIXELS);
      assertCondition(hasFollowed, "deck-not-moved");
    },
  },
  {
    id: "heading",
    needs: ["command", "token"],
    async run(documents) {
      const { scene, token } = documents;
      const legs = [{ miles: 10, heading: "east", plot: { scene: scene.id, ...LEG } }];
      await documents.runCommand({ action: "lay-route", legs });
      const offsetPixels = Math.round(getPixelDistance(getTokenCentre(token), LEG.from));
      assertCondition(offsetPixels <= 1, "off-station", { off: offsetPixels });
      const found = getShipHeading(token._source.rotation);
      assertCondition(found === EAST, "heading", { found, expected: EAST });
    },
  },
  {
    id: "unlinked-token",
    needs: ["command", "token"],
    async run(documents) {
      const { actor } = await createToken(documents, { actorLink: false });
      assertCondition(actor?.isToken, "not-her-own");
      const hull = getHullPoints(documents.ship);
      await documents.runCommand({ action: "damage", points: 1 }, actor);
      assertCondition(
        getHullPoints(actor) === hull - 1 && getHullPoints(documents.ship) === hull,
        "not-her-own",
      );
    },
  },
];
