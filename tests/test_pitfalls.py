"""Faults that users of similar tools ran into, and the tests that guard against each."""

import re
from pathlib import Path

GUARDS = {
    "keeps its exact size": ["the_size_is_exact", "the_size_is_exact_when_every_genome_is_its_own_species"],
    "split the same link": ["the_same_split_makes_the_same_genes"],
    "A NaN fitness": ["nan_never_wins_and_odd_scores_survive_saving"],
    "Outputs stay finite": ["values_stay_finite"],
    "Minimising works": ["minimising_mirrors_maximising"],
    "Nodes without inputs": [
        "a_neuron_without_inputs_feeds_its_bias_onward",
        "decoded_networks_agree_with_a_plain_reading_of_the_genes",
    ],
    "Dead-end nodes": ["dead_ends_do_not_pile_up_over_thousands_of_generations"],
    "best fitness never falls": [
        "best_never_falls_on_a_deterministic_task",
        "a_hopeless_task_does_not_end_in_extinction",
    ],
    "Default speciation": ["species_stay_near_their_target_number"],
    "share no random state": ["populations_share_no_random_state"],
    "Champions are re-scored": ["champions_are_chosen_and_assessed_on_seeds_that_training_never_used"],
    "Breeding costs less": [
        "memory_is_linear_in_population_and_genome_size",
        "breeding_is_measured_beside_neat_python",
    ],
    "resumed runs are identical": ["plain_saved_and_resumed_runs_are_identical"],
    "reuses no node": ["resuming_repeats_no_generation_and_reuses_no_id_under_new_settings"],
    "repeat a finished generation": ["the_champion_is_the_same_with_any_workers_and_after_any_stop"],
    "Saves are versioned": [
        "a_version_1_checkpoint_resumes_and_a_damaged_one_is_refused",
        "an_unwritable_folder_is_refused_before_training",
    ],
    "reproduces its training score": [
        "a_saved_bot_reproduces_its_training_score",
        "recurrent_state_is_reset_for_each_episode",
    ],
    "Settings have defaults": ["settings_come_from_code_or_a_section", "a_mistake_is_named_with_its_section"],
    "gain inputs or outputs": ["growing_keeps_what_was_learned_and_uses_what_is_new"],
    "neat-python import": ["a_whole_generation_gives_the_same_outputs"],
    "ONNX export": [
        "convert_writes_an_old_opset_and_names_the_sensors",
        "every_activation_with_loops_repeated_links_and_a_neuron_without_inputs",
    ],
    "Seed plus actions": [
        "a_seed_fixes_the_match_whether_or_not_it_is_recorded",
        "the_champion_is_the_same_with_any_workers_and_after_any_stop",
    ],
    "A reset without a seed": ["a_reset_without_a_seed_continues_the_stream"],
    "Several learners": ["frame_skip_keeps_several_learners_in_step"],
    "thousands of respawns": ["thousands_of_respawns_in_a_crowd_take_no_memory_and_add_up"],
    "restored mid-game": [
        "a_match_can_be_saved_and_restored_mid_game",
        "a_replay_holds_every_player_and_its_commands_give_the_same_match",
    ],
    "nothing behind walls": ["nothing_is_seen_through_a_wall", "wall_sensors_measure_distance"],
    "Jumps, stairs and ramps": ["movement_matches_the_real_server"],
    "Curved surfaces": [
        "curved_surfaces_stop_a_player",
        "a_clip_brush_stops_players_but_not_shots",
        "a_pad_throws_to_its_apex",
        "a_teleporter_moves_turns_pushes_and_telefrags",
        "a_lift_carries_its_rider_and_waits_under_it",
    ],
    "Death with respawn": ["death_is_not_termination_and_the_agent_list_empties_at_the_end"],
    "checkers pass": ["gymnasiums_checker_passes", "pettingzoos_checkers_pass", "each_call_returns_fresh_objects"],
    "Archive names": ["names_match_in_any_letter_case_and_later_archives_win"],
    "Entity text": ["entity_text_needs_no_final_zero", "a_bad_map_is_refused_by_its_cause"],
    "BSP variants": ["a_bad_map_is_refused_by_its_cause"],
    "no navigation file": [
        "an_item_in_mid_air_is_reached_from_a_pad",
        "a_bot_gets_free_of_what_its_graph_does_not_know",
    ],
    "broken last packet": ["a_cut_demo_gives_its_good_part", "what_is_not_a_readable_demo_is_named"],
    "Demos that start mid-match": ["a_demo_may_span_maps_and_start_mid_match"],
    "both connect": ["two_bots_join_and_their_counts_agree_with_the_log"],
    "survives a map change": [
        "a_bot_plays_on_through_packet_loss_a_restart_intermission_and_a_map_change",
        "a_missing_map_and_a_pure_servers_missing_files_are_named",
    ],
    "loopback only": [
        "training_opens_no_socket",
        "sparring_keeps_to_loopback",
        "the_server_is_on_loopback_only_and_dies_with_spar",
    ],
    "Losing a worker": ["the_champion_is_the_same_without_a_shared_disk_and_when_a_worker_is_killed"],
    "separate settings": ["each_limit_is_a_setting", "difficulty_rises_in_even_steps"],
    "One install command": [
        "the_wheel_holds_every_file_and_trains_without_extras",
        "the_first_lesson_leads_to_a_won_battle",
    ],
    "Editing the arena": [
        "walls_are_edited_during_training_and_a_killed_studio_offers_them",
        "a_team_is_assembled_and_serves_as_the_enemy",
    ],
}


def test_every_guard_exists():
    source = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))
    assert {name for names in GUARDS.values() for name in names} <= set(re.findall(r"def test_(\w+)", source))


def test_every_pitfall_has_a_guard(shared):
    pitfalls = re.findall(r"- \[ \] (.*)", (shared.parent / "notes" / "pitfalls.md").read_text())
    assert [[key for key in GUARDS if key in pitfall] for pitfall in pitfalls] == [[key] for key in GUARDS]
