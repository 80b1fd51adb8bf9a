import random
from collections import Counter

import pytest

from fuzzing.targets import NEEDING_SHARED, TARGETS
from neurofrag.errors import UserError


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_used_or_refused(name, request, game_data, tmp_path):
    if TARGETS[name] in NEEDING_SHARED:
        request.getfixturevalue("shared")
    case = TARGETS[name](tmp_path)
    counts = Counter()
    for seed in range(15 if name in ("maps", "quake2_maps", "demos") else 60):
        try:
            case(random.Random(seed))
            counts["used"] += 1
        except UserError:
            counts["refused"] += 1
    assert counts["used"], "no case got past the first checks"
