import { now } from "./connection.js";

export const BANDS = [
  "#4cc9f0", "#7ae582", "#b892ff", "#ffd166", "#4d8dff", "#2ee6c5", "#f7a8e0", "#c9e265", "#e8edf7", "#ffa630",
];
export const BLUE = BANDS[0], RED = "#ff4d5a";
const WEAPONS = {
  machinegun: "#ffe066", shotgun: "#ff9f43", supershotgun: "#ff9f43", grenade: "#5fd068", rocket: "#ff5533",
  lightning: "#cfe3ff", railgun: "#3dffa8", plasma: "#c77dff", hyperblaster: "#ffd166", bfg: "#4d8dff",
  judge: "#ff7ad9", turret: "#ff6b4a", rifle: "#a8ecff",
};

export const weaponColour = (weapon) => WEAPONS[now.session.weapons[weapon]] ?? "#d5dbe8";

/** By species in training, by side in a battle, and otherwise by slot. */
export function playerColour(index) {
  const species = now.frame?.species?.[index], team = now.session.teams?.[index];
  if (species !== undefined) return BANDS[species % BANDS.length];
  return team ? [BLUE, RED][team - 1] : BANDS[index % BANDS.length];
}
