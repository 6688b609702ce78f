/** Who may issue a command, who may undo one, and which actions a user is offered. It calls no Foundry API. */
import type { ActionDescriptor, Command, Refusal } from "../../core/index.ts";
import { createRefusal, isAboard, type Person } from "../../core/internal.ts";

/** The user whose permissions are checked. */
export interface Principal {
  id: string;
  isGm: boolean;
  ownsActor: (uuid: string) => boolean;
}

/** The ship or crew that acts. A crew's `party` is empty. */
export interface Subject {
  uuid: string;
  party: readonly Person[];
}

type ActionAccess = Pick<
  ActionDescriptor,
  "allowedPosts" | "gmOnly" | "inputs" | "ownedByCharacter"
>;

export interface CommandAccess {
  subject: Subject;
  command: Command;
  /** `undefined` for a crew's action or an unknown action. */
  descriptor: ActionAccess | undefined;
  /** The UUIDs in the command's `characters` input. */
  characterUuids: readonly string[];
  /** The other actors that the command takes control of. A post does not replace owning them. */
  otherActorUuids: readonly string[];
  /** Whether the request has a field that only a GM may send. */
  hasGmOnlyFields: boolean;
}

export interface UndoAccess {
  issuerId: string;
  editedActorUuids: readonly string[];
  dieCount: number;
  /** Whether the command moved a ship and another ship has acted since. */
  isMoveSuperseded: boolean;
}

/** Ownership of the subject, a character's own action or a post that allows the action. */
function canCommandSubject(
  principal: Principal,
  { uuid, party }: Subject,
  descriptor: ActionAccess | undefined,
): boolean {
  if (descriptor?.ownedByCharacter || principal.ownsActor(uuid)) return true;
  return party.some(
    (character) =>
      isAboard(character) &&
      character.posts.some((post) => descriptor?.allowedPosts?.includes(post)) &&
      principal.ownsActor(character.id),
  );
}

/** Whether `command` changes `force` or a GM-only input from its default. */
function setsGmOnlyInput(command: Command, descriptor: ActionAccess | undefined): boolean {
  const gmOnlyInputs = [
    { name: "force", default: false },
    ...(descriptor?.inputs.filter(({ gmOnly }) => gmOnly) ?? []),
  ];
  return gmOnlyInputs.some((input) => (command[input.name] ?? input.default) !== input.default);
}

/**
 * A character's own actions are for that character's owner, whoever owns the ship.
 * Without `characterNumber`, the action applies to all of `party`.
 */
export function canActForCharacter(
  principal: Principal,
  party: readonly Person[],
  descriptor: ActionAccess | undefined,
  characterNumber: unknown,
): boolean {
  if (principal.isGm || !descriptor?.ownedByCharacter) return true;
  const namedCharacters = party.filter(
    ({ number }) => number === Number(characterNumber ?? number),
  );
  return namedCharacters.length > 0 && namedCharacters.every(({ id }) => principal.ownsActor(id));
}

/** Whether `principal` gets buttons for the action. `canActForCharacter` then decides for each character. */
export function isActionOffered(
  principal: Principal,
  subject: Subject,
  descriptor: ActionAccess,
): boolean {
  return (
    principal.isGm || (!descriptor.gmOnly && canCommandSubject(principal, subject, descriptor))
  );
}

/** Returns the refusal, or `undefined` if `principal` may issue the command. */
export function authorizeCommand(principal: Principal, access: CommandAccess): Refusal | undefined {
  if (principal.isGm) return undefined;
  const { subject, command, descriptor } = access;
  if (
    !access.characterUuids.every((uuid) => principal.ownsActor(uuid)) ||
    !canActForCharacter(principal, subject.party, descriptor, command["who"])
  ) {
    return createRefusal("not-your-character");
  }
  const unownedUuid = canCommandSubject(principal, subject, descriptor)
    ? access.otherActorUuids.find((uuid) => !principal.ownsActor(uuid))
    : subject.uuid;
  if (unownedUuid !== undefined)
    return createRefusal("not-owner", { actor: { ship: unownedUuid } });
  return descriptor?.gmOnly || access.hasGmOnlyFields || setsGmOnlyInput(command, descriptor)
    ? createRefusal("gm-only")
    : undefined;
}

/** A player may undo their own command unless it rolled dice, because that would be a free reroll. */
export function canUndoCommand(principal: Principal, access: UndoAccess): boolean {
  if (principal.isGm) return true;
  return (
    access.issuerId === principal.id &&
    access.dieCount === 0 &&
    !access.isMoveSuperseded &&
    access.editedActorUuids.every((uuid) => principal.ownsActor(uuid))
  );
}
