/** Names for ships and their officers. */
import type { Dice } from "../../engine/dice.ts";

function splitWords(list: string): string[] {
  return list.split(" ");
}

const MOODS = splitWords(
  "Amber Bitter Black Bold Brazen Constant Crimson Drowsy Errant Fickle Gallant Gilded Grey Hungry Idle Iron Laughing Lucky Merry Midnight Northern Patient Restless Salt Silent Silver Sly Stubborn Wandering Winter",
);
const THINGS = splitWords(
  "Albatross Anvil Bride Cormorant Dowager Eel Ember Fortune Gannet Grampus Harrier Heron Kestrel Lantern Magpie Mare Narwhal Otter Petrel Pilgrim Promise Reckoning Seal Skua Sparrow Spindrift Tern Thistle Vixen Widow",
);
const GIVEN = splitWords(
  "Aldis Brannoch Cedra Dorrin Edda Falk Gisla Hamo Ilse Joris Ketta Lowen Maud Nils Orla Perrin Quenna Rook Sunniva Tam Ulla Varro Wystan Ysolt",
);
const BYNAMES = splitWords(
  "Barrow Blackcap Coldwater Crake Dunnage Farthing Gault Halyard Keelson Longshore Marl Mizzen Oakum Ostrey Pell Redsail Scaur Shingle Tarr Tideway Vane Wrack Yarde Yawl",
);

function rollName(dice: Dice, ...lists: readonly string[][]): string {
  return lists.map((list) => list[dice(list.length) - 1]).join(" ");
}

export function shipName(dice: Dice): string {
  return rollName(dice, MOODS, THINGS);
}

export function rollPersonName(dice: Dice): string {
  return rollName(dice, GIVEN, BYNAMES);
}
