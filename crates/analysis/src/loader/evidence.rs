use std::path::Path;

use coplex_detectors::Input;
use coplex_evidence::{Coverage, Expression, TermSets};
use coplex_formats::{open, read_expression, read_localisations};
use coplex_go_ontology::{Annotations, Ontology};
use coplex_ppi_graph::Names;

use super::{Loader, Log, NAMES_HINT};
use crate::{AnalysisError, Meaning};

pub(super) fn read_ontology(path: &Path) -> Result<Ontology, AnalysisError> {
    Ontology::read(open(path)?).map_err(|cause| AnalysisError::go(path, cause))
}

pub(super) fn read_annotations(
    (topic, path): (&'static str, &Path),
    ontology: Option<&Ontology>,
    strict: bool,
    log: &mut Log,
) -> Result<Annotations, AnalysisError> {
    let in_file = |cause| AnalysisError::go(path, cause);
    let annotations = Annotations::read(open(path)?, ontology).map_err(in_file)?;
    let report = annotations.report();
    // Real releases have the odd broken row. Many mean that the file was mangled.
    let tolerated = if strict { 0 } else { (report.rows / 100).max(report.kept.min(10)) };
    match report.require_undamaged() {
        Err(first) if report.damaged > tolerated => return Err(in_file(first)),
        Err(first) => {
            log.warn(topic, path, format!("damaged rows skipped: {}; {first}", report.damaged));
        }
        Ok(()) => {}
    }
    log.note(topic, report);
    Ok(annotations)
}

impl Loader {
    /// The network with all the evidence of the files, ready for a method.
    ///
    /// # Errors
    /// If a file cannot be read, or shares no protein with the network.
    pub fn input(&mut self) -> Result<Input, AnalysisError> {
        let mut input = Input::new(&self.network()?);
        let (names, files) = (input.network.names().clone(), self.files.clone());
        input.annotations = self.annotations_of(&names)?;
        if let Some(path) = &files.slim {
            let file = ("slim", path.as_path());
            let slim = read_annotations(file, None, files.strict_annotations, &mut self.log)?;
            self.check_annotations(file, &slim, &names)?;
            input.slim = Some(slim);
        }
        if let Some(path) = &files.expression {
            let rows = self.translate_rows(path, read_expression(path)?, &names);
            let expression = Expression::from_rows(&names, rows);
            let expression = expression.map_err(|cause| AnalysisError::file(path, cause))?;
            self.note_coverage("expression", path, expression.coverage());
            input.expression = Some(expression);
        }
        if let Some(path) = &files.localisation {
            let rows = self.translate_rows(path, read_localisations(path)?, &names);
            let places = TermSets::from_rows(&names, rows);
            let places = places.map_err(|cause| AnalysisError::file(path, cause))?;
            self.note_coverage("localisation", path, places.coverage());
            input.localisation = Some(places);
        }
        Ok(input)
    }

    /// The GO annotations, if the files have any. The log tells how well they cover `proteins`.
    ///
    /// # Errors
    /// If they name none of the proteins.
    pub fn annotations_of(
        &mut self,
        proteins: &Names,
    ) -> Result<Option<Annotations>, AnalysisError> {
        let Some((annotations, path)) = self.annotations.clone().zip(self.files.gaf.clone()) else {
            return Ok(None);
        };
        self.check_annotations(("annotations", &path), &annotations, proteins)?;
        Ok(Some(annotations))
    }

    fn check_annotations(
        &mut self,
        (topic, path): (&'static str, &Path),
        annotations: &Annotations,
        proteins: &Names,
    ) -> Result<(), AnalysisError> {
        let matching = annotations.match_proteins(proteins.iter());
        let matching = matching
            .map_err(|cause| AnalysisError::file(path, format!("{cause}; {NAMES_HINT}")))?;
        self.log.note(topic, matching.coverage());
        self.log.check_cover(topic, path, [matching.coverage().matched(), proteins.len()]);
        let any_ambiguous = matching.coverage().ambiguous > 0;
        let unmatched = proteins.iter().enumerate().filter(|&(p, _)| matching.genes(p).is_empty());
        let why = |name| {
            if any_ambiguous { self.aliases.why_unannotated(name) } else { Meaning::Unmapped }
        };
        self.log.list(path, unmatched.map(|(_, name)| (name, why(name))));
        Ok(())
    }

    /// Puts rows under the network's names. A protein with rows of its own takes no others.
    fn translate_rows<T>(
        &mut self,
        path: &Path,
        mut rows: Vec<(String, T)>,
        proteins: &Names,
    ) -> Vec<(String, T)> {
        let same_name = |a: &(String, T), b: &(String, T)| a.0 == b.0;
        let names = Names::from_iter(rows.chunk_by(same_name).map(|run| &run[0].0));
        let mapping = self.aliases.map(&names, proteins);
        self.log.list(path, mapping.iter());
        let mut has_own = vec![false; proteins.len()];
        for (_, meaning) in mapping.iter() {
            if let Meaning::Same(protein) = meaning {
                has_own[protein as usize] = true;
            }
        }
        for run in rows.chunk_by_mut(same_name) {
            let protein = match mapping.meaning(&run[0].0) {
                Meaning::Alias(protein) if has_own[protein as usize] => None,
                meaning => meaning.protein(),
            };
            if let Some(protein) = protein {
                run.iter_mut().for_each(|(name, _)| proteins.name(protein).clone_into(name));
            }
        }
        rows
    }

    fn note_coverage(&mut self, topic: &'static str, path: &Path, coverage: Coverage) {
        self.log.note(topic, coverage);
        self.log.check_cover(topic, path, [coverage.covered, coverage.proteins]);
    }
}
