from support import result_of

from neurofrag.bench.learning import evaluations


def test_failed_runs_count_in_the_mean():
    counts = [evaluations("xor", ["neat"], 1, seed, 100_000)["neat"]["mean"] for seed in (1, 2)]
    limit = max(counts) - 1
    result = evaluations("xor", ["neat"], 2, 1, limit)["neat"]
    assert (result["solved"], result["mean"], result["worst"]) == (1, min(counts) + limit, limit)


def test_the_command_reports_each_algorithm_on_each_task():
    result = result_of("bench", "xor", "poles", "--runs", 1, "--limit", 20)
    for task in (result["xor"], result["poles"]["with_velocities"], result["poles"]["without_velocities"]):
        assert [task[name]["runs"] for name in ("neat", "rtneat", "cma")] == [1, 1, 1]


def test_breeding_is_measured_beside_neat_python():
    result = result_of("bench", "breeding", "--size", 10, "--rounds", 1)["breeding"]
    assert set(result) == {"activation", "population_10"}
    assert 0 < result["population_10"]["megabytes"] < result["population_10"]["neat_python_megabytes"]
