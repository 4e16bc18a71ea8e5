//! From files as they were downloaded to inputs that agree on the proteins' names.

mod evidence;
mod files;
mod log;

use std::path::Path;

use coplex_formats::{
    ComplexOptions, DropReason, Identifier, Taxon, read_complexes_with, read_identifiers,
    read_networks, read_proteins,
};
use coplex_go_ontology::Annotations;
use coplex_ppi_graph::{Catalogue, Names, Network};

pub use self::files::Files;
pub use self::log::{Log, Note};
use crate::{Aliases, AnalysisError, Mapping};

const NAMES_HINT: &str = "a table of names (--names) can join them";

/// Reads [`Files`], maps every file's names onto the network's, and logs what did not fit.
///
/// ```
/// use coplex_analysis::{Files, Loader};
///
/// let folder = tempfile::tempdir()?;
/// let [links, known] = ["links.txt", "known.txt"].map(|name| folder.path().join(name));
/// std::fs::write(&links, "4932.YAL001C 4932.YBR123C\n")?;
/// std::fs::write(&known, "YAL001C YBR123C YDR362C\n")?;
///
/// let mut files = Files::default();
/// files.networks.push(links);
/// let mut loader = Loader::new(&files)?;
/// let network = loader.input()?.network;
/// let reference = loader.reference(&known, Some(network.names()))?;
/// assert_eq!(reference.cut_to(network.names()).to_vecs(), [[0, 1]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Loader {
    files: Files,
    aliases: Aliases,
    annotations: Option<Annotations>,
    /// The species of the network, once it is read, and so that of a reference.
    taxon: Taxon,
    log: Log,
}

impl Loader {
    /// Reads the files that tell what proteins are called: the tables of names and the GO
    /// annotations. The others are read when they are asked for.
    ///
    /// # Errors
    /// If one of them cannot be read, or the annotations are too damaged.
    pub fn new(files: &Files) -> Result<Self, AnalysisError> {
        let (mut aliases, mut log) = (Aliases::default(), Log::default());
        for path in &files.names {
            aliases.add_table(&read_identifiers(path)?);
        }
        let ontology = files.obo.as_deref().map(evidence::read_ontology).transpose()?;
        let annotations = files.gaf.as_deref().map(|path| {
            let strict = files.strict_annotations;
            evidence::read_annotations(("annotations", path), ontology.as_ref(), strict, &mut log)
        });
        let annotations = annotations.transpose()?;
        annotations.iter().for_each(|annotations| aliases.add_genes(annotations));
        let (files, taxon) = (files.clone(), files.network_options.taxon);
        Ok(Self { files, aliases, annotations, taxon, log })
    }

    /// Reads the networks as one, cuts it to the list of proteins, and
    /// [renames](Aliases::rename) its proteins if there are tables of names.
    ///
    /// # Errors
    /// If a file cannot be read, or no interaction is left.
    pub fn network(&mut self) -> Result<Network, AnalysisError> {
        let (mut network, rows) = read_networks(&self.files.networks, &self.files.network_options)?;
        self.log.note("network", &rows);
        self.log.rows = rows.clone();
        if let (Taxon::Commonest, Some(taxon)) = (self.taxon, rows.taxon) {
            self.taxon = Taxon::Only(taxon);
            let others = rows.dropped.get(&DropReason::OtherSpecies).copied().unwrap_or(0);
            if let Some(path) = self.files.networks.first().filter(|_| 2 * others >= rows.kept) {
                let text = format!(
                    "several species are mixed; {taxon} is kept unless --taxon names another"
                );
                self.log.warn("network", path, text);
            }
        }
        if let Some(path) = self.files.names.first() {
            let mapping;
            (network, mapping) = self.aliases.rename(&network, self.annotations.as_ref());
            self.log.note("names", &mapping);
            if mapping.mapped() == 0 {
                self.log.warn("names", path, "it names no protein of the network");
            }
            self.log.list(path, mapping.iter());
        }
        if let Some(path) = self.files.proteins.clone() {
            network = self.cut(&network, &path)?;
        }
        let kind = if network.is_weighted() { "weighted" } else { "unweighted" };
        let (proteins, edges) = (network.protein_count(), network.edge_count());
        self.log.note("network", format!("{proteins} proteins, {edges} interactions, {kind}"));
        Ok(network)
    }

    /// Reads known complexes of the network's species, under the names of `onto` where they have
    /// one. Of a file with several kinds of names, such as CORUM, the kind that fits is taken.
    ///
    /// # Errors
    /// If the file cannot be read, or shares no name with `onto`.
    pub fn reference(
        &mut self,
        path: impl AsRef<Path>,
        onto: Option<&Names>,
    ) -> Result<Catalogue, AnalysisError> {
        self.read_complexes("reference", path.as_ref(), onto)
    }

    /// Reads predicted complexes as [`reference`](Self::reference) reads known ones.
    ///
    /// # Errors
    /// As for [`reference`](Self::reference).
    pub fn complexes(
        &mut self,
        path: impl AsRef<Path>,
        onto: Option<&Names>,
    ) -> Result<Catalogue, AnalysisError> {
        self.read_complexes("complexes", path.as_ref(), onto)
    }

    /// What has been read so far.
    pub fn log(&self) -> &Log {
        &self.log
    }

    fn cut(&mut self, network: &Network, path: &Path) -> Result<Network, AnalysisError> {
        let mapping = self.aliases.map(&Names::from_iter(read_proteins(path)?), network.names());
        let mut listed = vec![false; network.protein_count()];
        let proteins = mapping.iter().filter_map(|(_, meaning)| meaning.protein());
        proteins.for_each(|protein| listed[protein as usize] = true);
        let cut = network.induced(|protein| listed[protein as usize]);
        if cut.edge_count() == 0 {
            let cause = format!("no interaction joins two of these proteins ({mapping})");
            return Err(AnalysisError::file(path, cause));
        }
        let dropped = network.edge_count() - cut.edge_count();
        self.log.note("proteins", format!("{mapping}; {dropped} interactions of others dropped"));
        self.log.list(path, mapping.iter());
        Ok(cut)
    }

    fn read_complexes(
        &mut self,
        topic: &'static str,
        path: &Path,
        onto: Option<&Names>,
    ) -> Result<Catalogue, AnalysisError> {
        let read = |identifier| {
            let mut options = ComplexOptions::default();
            (options.taxon, options.identifier) = (self.taxon, identifier);
            read_complexes_with(path, &options)
        };
        let identifier = self.files.network_options.identifier;
        let (mut complexes, mut rows) = read(identifier)?;
        let Some(onto) = onto else {
            self.log.note(topic, rows);
            return Ok(complexes);
        };
        let mut mapping = self.aliases.map(complexes.names(), onto);
        let is_below = |mapping: &Mapping, share: f64| {
            (mapping.mapped() as f64) < share * mapping.iter().count().min(onto.len()) as f64
        };
        if identifier.is_none() && is_below(&mapping, 0.5) && path.is_file() {
            // A file that lacks a kind of name fails to be read by it.
            for (other, report) in Identifier::ALL.iter().filter_map(|&kind| read(Some(kind)).ok())
            {
                let theirs = self.aliases.map(other.names(), onto);
                if theirs.mapped() > mapping.mapped() {
                    (complexes, rows, mapping) = (other, report, theirs);
                }
            }
        }
        if mapping.mapped() == 0 && !complexes.is_empty() {
            let (its, others) = (sample(complexes.names()), sample(onto));
            let cause = format!(
                "it and the other files share no protein name: it has {its}, and they have {others}; \
                 {NAMES_HINT}"
            );
            return Err(AnalysisError::file(path, cause));
        }
        self.log.note(topic, format!("{rows}; {mapping}"));
        if is_below(&mapping, 0.1) {
            self.log.warn(
                topic,
                path,
                format!("few names meet those of the other files: {mapping}"),
            );
        }
        self.log.list(path, mapping.iter());
        Ok(mapping.translate_complexes(&complexes))
    }
}

/// A few names from across the sorted list, whose first ones are often untypical.
fn sample(names: &Names) -> String {
    let spread = names.iter().step_by(names.len().div_ceil(3).max(1));
    Vec::from_iter(spread.map(|name| format!("\"{name:.40}\""))).join(", ")
}
