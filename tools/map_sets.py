"""Which maps may be used for what. docs/benchmarks.md gives the rule."""

MAP_SETS = {
    "training": [
        *("aggressor", "q3dm6ish", "oa_dm4", "dm4ish", "am_galmevish", "oa_dm7", "oa_dm1", "am_underworks"),
        *("oa_rpg3dm2", "blitzkrieg3", "oa_dm6", "wrackdm17"),
    ],
    "validation": ["oa_dm2", "oa_dm5", "oa_shine", "slimefac", "oa_shouse", "pul1duel-oa", "ce1m7", "oa_spirit3"],
    "generated": [f"varied-{number}" for number in range(101, 109)],  # for validation too
    "flag-training": [
        *("oa_ctf2", "oa_ctf4ish", "oa_bases3", "oa_bases5", "ps9ctf", "cbctf1", "mlctf1beta", "ctf_inyard"),
        *("hydronex", "delta"),
    ],
    "flag-generated": [f"bases-{number}" for number in range(101, 109)],  # for validation
    "flag-test": ["am_lavactf", "ctf_compromise", "ctf_gate1", "oa_bases7", "oasago2", "pul1ctf"],
    "test": [
        *("am_lavaarena", "am_spacecont", "czest1dm", "czest1tourney", "dm6ish", "fan", "islanddm", "kaos"),
        *("oa_koth2", "oa_pvomit", "suspended", "mlca1", "oa_dm3", "sleekgrinder"),  # all but these last three can kill
    ],
}
