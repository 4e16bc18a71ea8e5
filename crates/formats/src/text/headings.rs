//! The words by which people head columns of proteins and of weights.

/// Where one word starts another, the longer comes first.
const WORDS: [&str; 52] = [
    "accession",
    "alias",
    "bait",
    "common",
    "compartment",
    "ensembl",
    "entrez",
    "entry",
    "first",
    "from",
    "geneid",
    "gene",
    "identifier",
    "id",
    "interactor",
    "label",
    "left",
    "list",
    "localisation",
    "localization",
    "location",
    "locus",
    "member",
    "name",
    "new",
    "node",
    "official",
    "old",
    "orf",
    "partner",
    "preferred",
    "prey",
    "probe",
    "protein",
    "prot",
    "ref",
    "right",
    "second",
    "source",
    "standard",
    "string",
    "subcellular",
    "subunit",
    "symbol",
    "systematic",
    "target",
    "term",
    "to",
    "uniprotkb",
    "uniprot",
    "vertex",
    "yorf",
];

/// Words that are genes on their own, or too short to tell.
const WEAK: [&str; 7] = ["left", "list", "new", "old", "ref", "right", "second"];

/// What tells the heading of an interaction's first protein from that of its second.
const PARTNERS: [(&str, &str); 9] = [
    ("a", "b"),
    ("1", "2"),
    ("x", "y"),
    ("i", "j"),
    ("source", "target"),
    ("from", "to"),
    ("bait", "prey"),
    ("left", "right"),
    ("first", "second"),
];

/// Lower-case letters and digits only.
pub(crate) fn normal(cell: &str) -> String {
    cell.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a cell heads a column of names: `Gene symbol`, `protein_a` or `node2`.
pub(crate) fn is_heading(cell: &str) -> bool {
    // ID1, ID2, ORF1 and their like are genes.
    let gene =
        cell.strip_prefix("ID").or(cell.strip_prefix("ORF")).is_some_and(|rest| rest.len() == 1);
    !gene
        && (is_bare_heading(cell)
            || marks(cell) == Some(1)
            || matches!(cell, "V1" | "V2" | "Var1" | "Var2"))
}

/// Whether a cell is a heading with no letter or digit that tells it from another.
pub(crate) fn is_bare_heading(cell: &str) -> bool {
    marks(cell) == Some(0) && !WEAK.contains(&normal(cell).as_str())
}

/// How many single characters a cell has among known words, if it has nothing else.
fn marks(cell: &str) -> Option<usize> {
    let cell = normal(cell.get(..80).map_or(cell, |_| ""));
    let (mut rest, mut words, mut marks) = (cell.as_str(), 0, 0);
    while !rest.is_empty() {
        if let Some(after) = WORDS.iter().find_map(|word| rest.strip_prefix(word)) {
            (rest, words) = (if after == "s" { "" } else { after }, words + 1);
        } else {
            (rest, marks) =
                (rest.strip_prefix(['a', 'b', '1', '2', 'x', 'y', 'i', 'j'])?, marks + 1);
        }
    }
    // TO1 and REF2 are likelier to be genes.
    let short = marks > 0 && cell.len() < 5 && !cell.starts_with("id") && !cell.starts_with("orf");
    (words > 0 && !short).then_some(marks)
}

/// The first two columns whose headings pair up, such as `gene_a` and `gene_b`.
pub(crate) fn partner_columns(cells: &[String]) -> Option<[usize; 2]> {
    let names: Vec<_> = cells.iter().map(|cell| normal(cell)).collect();
    (0..cells.len()).filter(|&first| is_heading(&cells[first])).find_map(|first| {
        let name = &names[first];
        let places = PARTNERS.iter().flat_map(|&(one, other)| {
            name.match_indices(one)
                .map(move |(at, _)| [&name[..at], other, &name[at + one.len()..]].concat())
        });
        let mut seconds =
            places.filter_map(|partner| names.iter().position(|name| *name == partner));
        seconds.next().map(|second| [first, second])
    })
}

/// How surely a heading is that of a confidence, from 0 for not at all.
pub(crate) fn weight_likeness(cell: &str) -> u8 {
    const PARTS: [&str; 9] = [
        "affinity",
        "conf",
        "correlation",
        "probab",
        "reliab",
        "score",
        "similarity",
        "strength",
        "weight",
    ];
    match normal(cell).as_str() {
        "weight" | "combinedscore" => 3,
        "score" | "confidence" | "pint" => 2,
        "w" | "value" | "prob" | "v3" => 1,
        name => PARTS.iter().any(|part| name.contains(part)).into(),
    }
}

/// Whether a heading is that of numbers in which larger does not mean surer.
pub(crate) fn is_not_weight(cell: &str) -> bool {
    const PARTS: [&str; 12] = [
        "cost", "dist", "evalue", "fdr", "padj", "pmid", "pubmed", "pval", "qval", "rank", "tax",
        "year",
    ];
    let name = normal(cell);
    matches!(name.as_str(), "" | "p" | "q" | "no" | "index" | "row")
        || name.ends_with("id")
        || PARTS.iter().any(|part| name.contains(part))
}
