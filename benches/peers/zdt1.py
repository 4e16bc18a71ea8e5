"""Times pygmo or pymoo on ZDT1 with its default operators, and prints `engine<TAB>CPU seconds`.

usage: zdt1.py pygmo|pymoo nsga2|moead SEEDS
The figure is the median over seeds 1 to SEEDS.
"""

import statistics
import sys
import time


def with_pygmo(engine):
    import pygmo

    problem = pygmo.problem(pygmo.zdt(prob_id=1, param=30))

    def search(seed):
        algorithm = pygmo.algorithm(getattr(pygmo, engine)(gen=250, seed=seed))
        algorithm.evolve(pygmo.population(problem, 100, seed=seed))

    return search


def with_pymoo(engine):
    from pymoo.algorithms.moo.moead import MOEAD
    from pymoo.algorithms.moo.nsga2 import NSGA2
    from pymoo.optimize import minimize
    from pymoo.problems import get_problem
    from pymoo.util.ref_dirs import get_reference_directions

    problem = get_problem("zdt1", n_var=30)
    directions = get_reference_directions("uniform", 2, n_partitions=99)
    algorithm = NSGA2(pop_size=100) if engine == "nsga2" else MOEAD(directions, n_neighbors=20)
    return lambda seed: minimize(problem, algorithm, ("n_gen", 250), seed=seed)


library, engine, seeds = sys.argv[1:]
search = {"pygmo": with_pygmo, "pymoo": with_pymoo}[library](engine)
seconds = []
for seed in range(1, int(seeds) + 1):
    start = time.process_time()
    search(seed)
    seconds.append(time.process_time() - start)
print(f"{engine}\t{statistics.median(seconds)}")
