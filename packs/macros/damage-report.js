// Whispers to you the state of each ship in the world that you observe.
const { core, fleetOf } = game.modules.get("bluewater").api;
const ships = game.actors.filter(
  (each) => each.type === "bluewater.ship" && each.testUserPermission(game.user, "OBSERVER"),
);

const lines = ships.map((ship) => {
  const { status, hull, hands } = core.summarize(fleetOf(ship), ship.uuid);
  const line = `${ship.name}: ${status}, hull ${hull.value} of ${hull.max}, ${hands} hands`;
  return `<p>${foundry.utils.escapeHTML(line)}</p>`;
});

await ChatMessage.create({
  speaker: { alias: "Damage report" },
  content: lines.join("") || "<p>You observe no ship.</p>",
  whisper: [game.user.id],
});
