//! What tells a real complex from a chance cluster.

use coplex_evidence::affinity::{Features, Weights, logistic};
use libm::log;

use super::survey::Survey;

/// The weights of the confidence model.
pub type ComplexWeights = Weights<14, 7>;

/// The features of the surveyed group, in the order in which the weights name them.
pub(super) fn features(survey: &Survey, expected_overlap: f64) -> Features<14, 7> {
    let (scene, size) = (survey.scene, survey.size());
    let density = survey.density(|contact| contact.affinity);
    let pulls = survey.outsiders.iter().map(|&outsider| survey.contact(outsider).overlap);
    let rival = pulls.fold(0.0, f64::max) / size;
    let prominence = survey.mean(|member| logistic(2.0 * scene.standing(member).strength));
    let surroundings = survey.mean(|member| scene.standing(member).surroundings);
    let pair = f64::from(survey.members.len() == 2);
    let topology = [
        1.0,
        1.0 / size,
        expected_overlap,
        density,
        log(density + 0.01),
        survey.mean(|member| scene.standing(member).best_affinity),
        log(rival + 0.01),
        rival / (rival + survey.density(|contact| contact.overlap) + 1e-9),
        prominence,
        survey.mean(|member| scene.standing(member).strength),
        surroundings,
        pair,
        pair * prominence,
        pair * surroundings,
    ];
    let Some(profile) = &survey.profile else {
        return Features { topology, informed: 0.0, evidence: [0.0; 7] };
    };
    let (trust, overlaps) = (scene.observations.trust(), &scene.observations.overlaps);
    let informed = trust * profile.known().saturating_sub(1) as f64 / (size - 1.0);
    let inward = |member| log(survey.contact(member).overlap / overlaps.strength(member) + 0.01);
    let evidence = [
        informed,
        informed * profile.specificity(),
        informed * log(density + 0.01),
        informed * survey.mean(inward),
        informed / size,
        informed * pair * profile.specificity(),
        trust * survey.mean(|member| profile.obscurity(member)),
    ];
    Features { topology, informed, evidence }
}
