// Strikes each ship that you have targeted with a fireball of this many dice.
const hitDice = 6;

const { run } = game.modules.get("bluewater").api;
const ships = [...game.user.targets]
  .map((target) => target.actor)
  .filter((each) => each?.type === "bluewater.ship");

if (ships.length === 0) ui.notifications.warn("Target a ship first.");
for (const ship of new Set(ships)) {
  await run(ship, { action: "ignite", cause: "fireball", hitDice });
}
