use std::path::{Path, PathBuf};

use coplex_detectors::Setting;
use coplex_formats::{NetworkOptions, Taxon, Weights};

/// The files of one study, and how to read them. Any of them may be compressed.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Files {
    /// Networks, which are merged.
    pub networks: Vec<PathBuf>,
    /// How to read them. The taxon and the kind of identifier apply to a reference too.
    pub network_options: NetworkOptions,
    /// A list of the only proteins to keep, under any of their names.
    pub proteins: Option<PathBuf>,
    /// Tables of other names: see [`Aliases`](crate::Aliases).
    pub names: Vec<PathBuf>,
    /// The Gene Ontology.
    pub obo: Option<PathBuf>,
    /// GO annotations.
    pub gaf: Option<PathBuf>,
    /// GO-slim annotations.
    pub slim: Option<PathBuf>,
    /// Gene expression profiles.
    pub expression: Option<PathBuf>,
    /// Subcellular compartments.
    pub localisation: Option<PathBuf>,
    /// Whether one damaged row of annotations is an error. By default up to 1% of the rows, or 10
    /// among at least as many sound ones, are skipped with a warning.
    pub strict_annotations: bool,
}

impl Files {
    /// Every file, with what it is read as.
    pub fn paths(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let roles = [
            ("network", &self.networks[..]),
            ("proteins", self.proteins.as_slice()),
            ("names", &self.names[..]),
            ("ontology", self.obo.as_slice()),
            ("annotations", self.gaf.as_slice()),
            ("slim", self.slim.as_slice()),
            ("expression", self.expression.as_slice()),
            ("localisation", self.localisation.as_slice()),
        ];
        roles.into_iter().flat_map(|(role, paths)| paths.iter().map(move |path| (role, &**path)))
    }

    /// The network options that are not the defaults, for a [`Provenance`](crate::Provenance).
    pub fn network_settings(&self) -> Vec<Setting> {
        let options = &self.network_options;
        let channels = Vec::from_iter(options.channels.iter().map(|channel| channel.name()));
        let weights = match &options.weights {
            Weights::Column(column) => Some(column.to_string()),
            other => (*other == Weights::None).then(|| "none".to_owned()),
        };
        let taxon = match options.taxon {
            Taxon::Only(taxon) => Some(taxon.to_string()),
            other => (other == Taxon::All).then(|| "all".to_owned()),
        };
        let settings = [
            ("format", options.format.map(|format| format.to_string())),
            ("separator", options.separator.map(|separator| separator.to_string())),
            ("header", options.header.map(|header| header.to_string())),
            ("columns", options.columns.as_ref().map(|[a, b]| format!("{a},{b}"))),
            ("weights", weights),
            ("min_score", options.min_score.map(|score| score.to_string())),
            ("channels", (!channels.is_empty()).then(|| channels.join(","))),
            ("taxon", taxon),
            ("keep_non_physical", options.keep_non_physical.then(|| true.to_string())),
            ("identifier", options.identifier.map(|identifier| identifier.to_string())),
        ];
        settings.into_iter().filter_map(|(key, value)| Some(Setting::new(key, value?))).collect()
    }
}
