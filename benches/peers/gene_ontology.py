"""Times go3 or goatools on one thread, and prints `step<TAB>CPU seconds` as each step ends.

usage: gene_ontology.py goatools OBO GAF
       gene_ontology.py go3 OBO GAF
       gene_ontology.py go3-wang OBO GAF PROTEINS
       gene_ontology.py go3-enrichment OBO GAF NETWORK COMPLEXES
"""

import contextlib
import sys
import time


def timed(step, work):
    with contextlib.redirect_stdout(sys.stderr):
        start = time.process_time()
        result = work()
        seconds = time.process_time() - start
    print(f"{step}\t{seconds}", flush=True)
    return result


def by_symbol(gaf, *paths):
    """The lines of each file as lists of gene symbols, which go3 wants in place of ORF names."""
    rows = (line.split("\t") for line in open(gaf) if not line.startswith("!"))
    symbols = {row[10].split("|")[0] or row[2]: row[2] for row in rows}
    return [[[symbols.get(name, name) for name in line.split()] for line in open(path)] for path in paths]


def time_goatools(obo, gaf):
    from goatools.anno.gaf_reader import GafReader
    from goatools.obo_parser import GODag

    timed("obo", lambda: GODag(obo, optional_attrs={"relationship"}, prt=None))
    timed("gaf", lambda: GafReader(gaf, prt=None))


def time_go3(job, obo, gaf, *paths):
    import go3

    go3.set_num_threads(1)
    timed("obo", lambda: go3.load_go_terms(obo))
    annotations = timed("gaf", lambda: go3.load_gaf(gaf))
    if job == "go3-wang":
        [lines] = by_symbol(gaf, *paths)
        genes = [name for [name] in lines]
        counter = go3.build_term_counter(annotations)
        settings = dict(ontology="BP", similarity="wang", groupwise="bma", counter=counter)
        timed("wang", lambda: go3.gene_distance_matrix(genes, **settings))
    elif job == "go3-enrichment":
        edges, complexes = by_symbol(gaf, *paths)
        background = sorted({name for edge in edges for name in edge})
        studies = [(members, background, aspect) for members in complexes for aspect in ("BP", "MF", "CC")]
        timed("enrichment", lambda: [go3.go_enrichment(*study) for study in studies])


if sys.argv[1] == "goatools":
    time_goatools(*sys.argv[2:])
else:
    time_go3(*sys.argv[1:])
