/** Views the temporary scene on this client, and checks what needs a drawn token. */
import { getViewedScene } from "../documents/tokens/tokens.ts";
import { getTokenLevelData, getViewedLevelData, SEA_COLOUR } from "../platform/compatibility.ts";
import { localize } from "../platform/localization.ts";
import { getSceneChecksum } from "../ui/prizes/boarding-cleanup.ts";
import { assertCondition, waitUntil } from "./assertions.ts";
import type { Check } from "./check.ts";

interface TokenHud {
  bind(token: Token.Implementation): unknown;
  close(): unknown;
}

function verifySceneData(scene: Scene.Implementation): void {
  const source = scene.toObject();
  const colourPath =
    game.release.generation >= 14 ? "levels.0.background.color" : "backgroundColor";
  const expectedByPath = {
    padding: 0,
    tokenVision: false,
    "tiles.0.locked": true,
    [colourPath]: SEA_COLOUR,
  };
  for (const [name, expected] of Object.entries(expectedByPath))
    assertCondition(foundry.utils.getProperty(source, name) === expected, "missing-value", {
      name,
    });
}

async function verifyTicker(): Promise<void> {
  let tickCount = 0;
  const countTick = (): void => void (tickCount += 1);
  canvas.app?.ticker.add(countTick);
  await waitUntil(() => tickCount > 0);
  canvas.app?.ticker.remove(countTick);
  assertCondition(tickCount > 0, "missing-value", { name: "canvas.app.ticker" });
}

export const CANVAS_CHECKS: readonly Check[] = [
  {
    id: "canvas",
    needs: ["token"],
    getSkipReason: () => (getViewedScene() ? undefined : localize("trial.no-viewed-scene")),
    async run(documents) {
      const { scene, token } = documents;
      verifySceneData(scene);
      const checksum = getSceneChecksum(scene);
      documents.previousScene = getViewedScene();
      await scene.view();
      assertCondition(await waitUntil(() => getViewedScene() === scene), "scene-not-viewed");
      const [viewedLevel, tokenLevel] = [getViewedLevelData(), getTokenLevelData(token)].map(
        (data) => foundry.utils.getProperty(data, "level"),
      );
      assertCondition(viewedLevel === tokenLevel, "missing-value", { name: "canvas.level" });
      assertCondition(token.object?.mesh?.alpha, "missing-value", { name: "token.mesh.alpha" });
      const screenPoint = canvas.stage?.toGlobal(token.object.center);
      assertCondition(Number.isFinite(screenPoint?.x), "missing-value", { name: "canvas.stage" });
      await verifyTicker();
      assertCondition(getSceneChecksum(scene) === checksum, "scene-changed");
    },
  },
  {
    id: "token-hud",
    needs: ["canvas"],
    async run({ token: { object } }) {
      const hud = canvas.hud?.token as unknown as TokenHud | undefined;
      assertCondition(hud && object, "no-hud");
      object.control({ releaseOthers: true });
      try {
        await hud.bind(object);
        const controls = await waitUntil(() =>
          document.querySelector<HTMLElement>(".col.right .bluewater-hud"),
        );
        const column = controls?.parentElement;
        assertCondition(column && controls.querySelector("button.control-icon"), "no-hud");
        const isClipped = getComputedStyle(column).overflowX !== "visible";
        const isBeside = controls.offsetParent === column;
        assertCondition(isBeside && !isClipped, "hud-misplaced");
      } finally {
        await hud.close();
      }
    },
  },
];
