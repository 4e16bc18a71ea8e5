//! Edge weights from topology, Gene Ontology, expression and localisation.

pub mod affinity;
