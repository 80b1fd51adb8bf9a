"""Train a bot for a fitness of your own: one that watches its opponent and makes its shots count."""

from neurofrag.train import train_bot


def marksman(play):
    """`play` holds one candidate's components, per minute; docs/recipes.md lists them."""
    accuracy = play["hits"] / (play["shots"] + 20)
    return 30 * play["aim"] - 100 * play["inattention"] + 1000 * accuracy


# Without `generations`, it trains for the recipe's whole minute and gets much stronger.
champion, baselines, folder = train_bot(fitness=marksman, generations=30, seed=1)
for name, share in baselines.items():
    print(f"against {name}: {share.kills} kills, {share.deaths} deaths")
print(f"Try: neurofrag match {folder} scripted")
