"""Flat networks and their activation."""

from neurofrag.nets.flat import Activation, ActivationName, FlatNetwork, Link, Neuron, activate
from neurofrag.nets.network import Network

__all__ = ["Activation", "ActivationName", "FlatNetwork", "Link", "Network", "Neuron", "activate"]
