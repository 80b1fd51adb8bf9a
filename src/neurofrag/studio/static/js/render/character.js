// One of the game's own players: legs, torso, head and weapon, animated by what the player is doing.

import * as THREE from "../../vendor/three.js";
import { now } from "../connection.js";
import { clamp } from "../dom.js";
import { RADIANS, turnBetween } from "./graphics.js";
import { Holster, Part } from "./models.js";

const ATTACK_SECONDS = 0.4, LARGEST_TWIST = 45, BACKWARD = 100; // degrees between the view and the way that it runs

function legsAnimation({ crouched, airborne, moving }, isBackward) {
  if (airborne) return isBackward ? "jump_back" : "jump";
  if (crouched) return moving ? "walk_crouched" : "idle_crouched";
  if (!moving) return "idle";
  return isBackward ? "back" : "run";
}

export class Character extends THREE.Group {
  constructor(model) {
    super();
    this.model = model;
    [this.legs, this.torso, this.head] = model.parts.map((data) => new Part(data));
    this.holster = new Holster();
    this.firedAt = -Infinity;
    this.twist = 0;
    this.add(this.legs);
  }

  /** Poses a part in an animation, which begins now if it is not the one that it was in. */
  play(part, name, seconds, began = seconds) {
    if (part.playing !== name) Object.assign(part, { playing: name, began });
    const { first, count, is_looped, rate } = this.model.animations[name];
    const place = Math.max(0, seconds - part.began) * rate;
    const frame = (step) => first + (is_looped ? step % count : Math.min(step, count - 1));
    part.pose(frame(Math.floor(place)), frame(Math.floor(place) + 1), place % 1);
  }

  update(player, seconds) {
    const { alive, yaw, pitch, moving, heading, weapon } = player, gun = now.session.weapons[weapon];
    const drift = moving && alive ? turnBetween(yaw, heading) : 0, isBackward = Math.abs(drift) > BACKWARD;
    this.twist += 0.3 * (clamp(isBackward ? turnBetween(180, drift) : drift, -LARGEST_TWIST, LARGEST_TWIST) - this.twist);
    if (player.fired) this.firedAt = seconds;
    if (alive) {
      const isAttacking = Math.abs(seconds - this.firedAt) < ATTACK_SECONDS;
      this.play(this.legs, legsAnimation(player, isBackward), seconds);
      this.play(this.torso, (isAttacking ? "attack" : "stand") + (gun === "gauntlet" ? "2" : ""), seconds);
    } else {
      for (const part of [this.legs, this.torso]) this.play(part, `death${1 + (player.lives % 3)}`, seconds, player.diedAt);
    }
    const lean = new THREE.Euler(0, alive ? 0.7 * pitch * RADIANS : 0, -this.twist * RADIANS, "ZYX");
    this.rotation.z = (yaw + this.twist) * RADIANS;
    this.legs.hold(this.torso, "tag_torso", new THREE.Matrix4().makeRotationFromEuler(lean));
    this.torso.hold(this.head, "tag_head");
    this.torso.hold(this.holster, "tag_weapon");
    if (!this.holster.show(alive && gun) && alive) this.holster.show("plasma");
  }
}
