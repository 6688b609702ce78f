// Passes this much time for the ship that you have selected, and for all that it is engaged with.
const seconds = "4 hours";

const { run } = game.modules.get("bluewater").api;
const ship = canvas.tokens.controlled.find((each) => each.actor?.type === "bluewater.ship")?.actor;

if (ship) await run(ship, { action: "advance", seconds });
else ui.notifications.warn("Select a ship first.");
