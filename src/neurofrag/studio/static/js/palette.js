// The colours of players, teams and weapons.

import { PLAYER_COLOURS, SPECIES_BANDS, WEAPON_COLOURS } from "../api/protocol.js";
import { now } from "./connection.js";

export const BANDS = PLAYER_COLOURS;
export const BLUE = BANDS[0], RED = "#ff4d5a";
export const TEAMS = [{ number: 1, name: "Blue", colour: BLUE }, { number: 2, name: "Red", colour: RED }];
export const MODE_TEAMS = TEAMS.toReversed(); // in the order of a frame's teams

export const weaponColour = (weapon) => WEAPON_COLOURS[now.session.weapons[weapon]] ?? "#d5dbe8";
export const teamOf = (slot) => TEAMS.find(({ number }) => number === now.session.teams?.[slot]);

/** Returns the colour of a player's species in training, or else of their team, or else of their slot. */
export function playerColour(slot) {
  const species = now.frame?.species?.[slot];
  if (species !== undefined) return BANDS[species % SPECIES_BANDS];
  return teamOf(slot)?.colour ?? BANDS[slot % BANDS.length];
}
