"""Controllers that are steered from outside the kernels: by a Python policy, an environment's learner or a person."""
