"""Choosing between threads and a cluster."""

from neurofrag.errors import UserError
from neurofrag.workers.cluster import Cluster
from neurofrag.workers.threads import Workers


def open_workers(count: int | None, cluster: str | None) -> Workers:
    """Return so many threads, by default one for each core, or else the cluster at an address."""
    if cluster is None:
        return Workers(count)
    if count is not None:
        raise UserError("give --workers or --cluster, not both")
    return Cluster(cluster)
