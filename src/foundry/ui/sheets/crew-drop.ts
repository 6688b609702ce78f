import { takeCrew } from "./crew-assignment.ts";
import { isCrew, isShip, type ModuleActor } from "../../platform/actor-lookup.ts";
import { getCarriedCharacterIds, ownsCharacter } from "../../documents/actors/characters.ts";
import { embarkCharacter } from "./lazy.ts";
import { getTokenCentre } from "../../documents/tokens/tokens.ts";

/** Only player characters embark: a monster dropped on the deck is assumed to be an attacker. */
function canEmbark(ship: ModuleActor, { uuid }: Actor.Implementation): boolean {
  const played = game.users.contents.some((user) => !user.isGM && ownsCharacter(user, uuid));
  return played && ship.isOwner && !getCarriedCharacterIds(ship).includes(uuid);
}

/** Boards a crew or character dropped on a ship's token. Returns `true` to cancel token creation. */
export function handleDropOnShip(dropped: TokenDocument.Implementation): boolean {
  const droppedActor = dropped.actor;
  if (!droppedActor || isShip(droppedActor) || !canvas.ready || dropped.parent !== canvas.scene)
    return false;
  const { x, y } = getTokenCentre(dropped);
  const ship = canvas.tokens?.placeables.findLast(({ actor, document, w, h }) => {
    const [across, down] = [x - document.x, y - document.y];
    return isShip(actor) && across >= 0 && across <= w && down >= 0 && down <= h;
  })?.actor;
  if (!ship) return false;
  if (!isCrew(droppedActor)) {
    if (dropped._source.actorLink && canEmbark(ship, droppedActor))
      void embarkCharacter(ship, droppedActor);
    return false;
  }
  // Open the ship's sheet, because the scene shows no confirmation.
  void takeCrew(ship, droppedActor).then(() => void ship.sheet?.render(true));
  return true;
}
