import format1 from "../fixtures/stored-formats/format-1.json" with { type: "json" };
import { expect, test } from "../support/browser/fixtures.ts";

test("a ship stored in format 1 is saved whole in format 3 by its next command @v13", async ({
  gm,
}) => {
  for (const [id, state] of Object.entries(format1.ships)) {
    await test.step(id, async () => {
      const old = { name: id, type: "bluewater.ship", system: { state } };
      await gm.page.evaluate((data) => Actor.createDocuments([data]).then(Boolean), old);
      const readShipState = () =>
        gm.page.evaluate((name) => {
          const actor = game.actors.getName(name);
          return game.modules.get("bluewater").api.fleetOf(actor).ships[actor.uuid];
        }, id);
      const before = await readShipState();
      const command = { action: "standing-orders", damageControl: !state.damageControl };
      expect(await gm.runCommand(id, command)).toMatchObject({ ok: true });
      const { state: saved } = await gm.getStoredData(id);
      expect(saved).toEqual(await readShipState());
      const { hull, route, rig, scars } = before;
      expect(saved).toMatchObject({ format: 3, hull, route, rig, scars });
      expect(saved.damageControl).toBe(command.damageControl);
    });
  }
});
