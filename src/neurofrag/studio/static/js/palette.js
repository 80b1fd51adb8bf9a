// The colours of players, teams and weapons.

import { SPECIES_BANDS } from "../api/protocol.js";
import { now } from "./connection.js";

export const BANDS = [
  "#4cc9f0", "#7ae582", "#b892ff", "#ffd166", "#4d8dff", "#2ee6c5", "#f7a8e0", "#c9e265", "#e8edf7", "#ffa630",
];
export const BLUE = BANDS[0], RED = "#ff4d5a";
export const TEAMS = [{ number: 1, name: "Blue", colour: BLUE }, { number: 2, name: "Red", colour: RED }];
export const MODE_TEAMS = TEAMS.toReversed(); // in the order of a frame's teams
const WEAPONS = {
  machinegun: "#ffe066", shotgun: "#ff9f43", supershotgun: "#ff9f43", grenade: "#5fd068", rocket: "#ff5533",
  lightning: "#cfe3ff", railgun: "#3dffa8", plasma: "#c77dff", hyperblaster: "#ffd166", bfg: "#4d8dff",
  mine: "#b8e04a", judge: "#ff7ad9", turret: "#ff6b4a", rifle: "#a8ecff",
};

export const weaponColour = (weapon) => WEAPONS[now.session.weapons[weapon]] ?? "#d5dbe8";

/** Returns the colour of a player's species in training, or else of their team, or else of their slot. */
export function playerColour(slot) {
  const species = now.frame?.species?.[slot];
  if (species !== undefined) return BANDS[species % SPECIES_BANDS];
  const team = TEAMS.find(({ number }) => number === now.session.teams?.[slot]);
  return team?.colour ?? BANDS[slot % BANDS.length];
}
